import { useState } from 'preact/hooks';
import { baselineRows, operationRatio, ratio } from '../../../../src/results/compare/baseline.ts';
import type { Candidate } from '../../../../src/results/compare/candidates.ts';
import type { Comparison } from '../../../../src/results/compare/comparison.ts';
import { formatFigure, formatRatio } from '../../../../src/results/compare/format.ts';
import { type Metric, omitsHashCode, type Section } from '../../../../src/results/compare/metrics.ts';
import type { Row } from '../../../../src/results/compare/rows.ts';
import { Chart } from '../../../ui/chart.tsx';
import { Button, Card, type Column, Select, Table } from '../../../ui/index.ts';
import { Pager } from '../pager.tsx';
import { axisTitle, type Scale } from './axes.ts';
import { type Bar, barsConfig, barsHeight } from './bars.ts';

const ROWS_PER_PAGE = 20;

const TITLES: Record<Section, string> = {
  speed: 'Speed',
  stack: 'Stack',
  hashing: 'Hashing share',
  code: 'Code size',
  area: 'Area',
  other: 'Other figures',
};

/** What every chart of a comparison takes. */
export interface CardProps {
  comparison: Comparison;
  baseline: Candidate;
  scale: Scale;
}

interface MetricProps extends CardProps {
  metric: Metric;
  /** The metrics that the card can switch between. */
  choices: Metric[];
  onMetric(key: string): void;
  onBaseline(key: string): void;
}

const withRatio = (text: string, multiple: number | undefined): string =>
  multiple === undefined ? text : `${text} (${formatRatio(multiple)})`;

function columnsFor(
  rows: Row[],
  { unit }: Metric,
  nameOf: (row: Row) => string,
  baseOf: (row: Row) => Row | undefined,
) {
  const operations = new Set(
    rows.flatMap(({ figures }) => (figures.length > 1 ? figures.map((each) => each.operation) : [])),
  );
  const ratioOf = (row: Row) => ratio(row.value, baseOf(row)?.value);
  const perOperation = [...operations].map((operation): Column<Row> => {
    const figureOf = (row: Row) => row.figures.find((figure) => figure.operation === operation);
    return {
      header: `${operation}`,
      numeric: true,
      value: (row) => figureOf(row)?.value,
      render(row) {
        const figure = figureOf(row);
        return (
          figure && withRatio(formatFigure(figure.value, unit, true), operationRatio(figure, baseOf(row)))
        );
      },
    };
  });
  const whole: Column<Row>[] = [
    { header: 'Name', value: nameOf },
    {
      header: operations.size > 0 ? 'Overall' : 'Value',
      numeric: true,
      value: ({ value }) => value,
      render: ({ value, estimated }) => `${estimated ? '≈ ' : ''}${formatFigure(value, unit, true)}`,
    },
    {
      header: 'To baseline',
      numeric: true,
      value: ratioOf,
      render: (row) =>
        [ratioOf(row)].map((multiple) => (multiple === undefined ? '–' : formatRatio(multiple))),
    },
  ];
  return [...whole, ...perOperation];
}

/** One metric, best first, as a chart of a page of rows or as a table of them all. */
export function MetricCard({
  comparison,
  baseline,
  scale,
  metric,
  choices,
  onMetric,
  onBaseline,
}: MetricProps) {
  const ranking = comparison.ranking(metric);
  const { rows } = ranking;
  const [paging, setPaging] = useState({ ranking, page: 0 });
  const [asTable, setAsTable] = useState(false);
  const page = paging.ranking === ranking ? paging.page : 0;
  const baseOf = baselineRows(ranking, baseline);

  const paged = rows.slice(page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE);
  const pinned = baseOf(paged[0] as Row);
  const shown =
    !pinned || paged.includes(pinned) ? paged : page > 0 ? [pinned, ...paged] : [...paged, pinned];
  const oneTask = rows.every(({ task }) => task === rows[0]?.task);
  const nameOf = ({ candidate, plain, task }: Row): string => {
    if (comparison.candidates.length === 1 && task) return task;
    return plain || oneTask || !task
      ? comparison.nameOf(candidate)
      : `${task}: ${comparison.nameOf(candidate)}`;
  };
  const hasRivals = comparison.candidates.length > 1;
  const bars = shown.map((row): Bar => {
    const isBaseline = hasRivals && row.candidate === baseline;
    const multiple = hasRivals ? ratio(row.value, baseOf(row)?.value) : undefined;
    const standing = isBaseline ? 'baseline' : multiple !== undefined && formatRatio(multiple);
    const value = `${row.estimated ? '≈ ' : ''}${formatFigure(row.value, metric.unit, true)}`;
    return { row, name: nameOf(row), figure: standing ? `${value} · ${standing}` : value, isBaseline };
  });

  const label = `${axisTitle(metric)}${oneTask && rows[0]?.task ? ` of ${rows[0].task}` : ''}`;
  const remarks = [
    oneTask && rows[0]?.task && `For ${rows[0].task}.`,
    shown.some(({ estimated }) => estimated) && '≈ marks a derived figure.',
    metric.section === 'code' &&
      comparison.runs.some(omitsHashCode) &&
      'pqm4 leaves the hash code out of its sizes.',
  ];
  const options = choices.map(({ key, title, unit }) => {
    const hasNamesake = choices.some((other) => other.title === title && other.key !== key);
    return { value: key, label: hasNamesake ? `${title} (${unit})` : title };
  });
  const title =
    choices.length > 1 || metric.section !== 'speed' ? TITLES[metric.section] : `Speed in ${metric.name}`;

  return (
    <Card
      title={metric.section === 'other' && choices.length === 1 ? metric.title : title}
      description={metric.explanation}
      actions={
        <>
          {choices.length > 1 && (
            <Select
              hideLabel
              label={`${title}: metric`}
              options={options}
              value={metric.key}
              onChange={onMetric}
            />
          )}
          <Button variant="quiet" size="small" onClick={() => setAsTable(!asTable)}>
            {asTable ? 'Chart' : 'Table'}
          </Button>
        </>
      }
    >
      {asTable ? (
        <Table label={label} rows={rows} columns={columnsFor(rows, metric, nameOf, baseOf)} pageSize={50} />
      ) : (
        <>
          <Pager
            noun="rows"
            count={rows.length}
            pageSize={ROWS_PER_PAGE}
            page={page}
            onPage={(next) => setPaging({ ranking, page: next })}
          />
          <Chart
            label={`${label}. First: ${bars[0]?.name}, ${bars[0]?.figure}. The Table button gives every figure.`}
            height={barsHeight(bars.length)}
            fileName={`lightkem-${metric.name.replace(/\W+/g, '-')}`}
            caption={remarks.filter(Boolean).join(' ')}
            config={(theme) =>
              barsConfig({ bars, metric, scale, onPick: (row) => onBaseline(row.candidate.key) }, theme)
            }
          />
        </>
      )}
    </Card>
  );
}
