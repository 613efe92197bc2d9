import { Draft, type Reading, type Subject } from '../collect/draft.ts';
import { quote } from '../refusal.ts';
import { knownStatistic } from '../terms/statistics.ts';
import { findUnit, type Quantity, resolveQuantity, scale } from '../terms/units.ts';
import {
  type DecimalMark,
  isMissing,
  parseCount,
  parseNumber,
  readsEitherWay,
  splitAmount,
} from '../text/numbers.ts';
import type { Row } from '../text/rows.ts';
import { type Figure, quantityOf } from './figures.ts';
import { type Column, identifyingPlaces, rowKey } from './labels.ts';
import type { Plan } from './plan.ts';
import { type RowLabels, readLabels } from './row-labels.ts';
import { readFigureTitle } from './title.ts';

const FAILED =
  /^(?:fail|err|crash|time ?d? ?out|abort|panic|mismatch|invalid|skip|oom|stack.overflow|bad|nok\b|ko\b|no\b|not\b|false\b|0$|[✗✘❌])/i;
const MULTIPLIERS = new Map([
  ['k', 1e3],
  ['K', 1e3],
  ['M', 1e6],
]);

/** The columns that give the statistics of one figure. */
type Series = Figure[];

function groupSeries(figures: Figure[]): Series[] {
  const series = new Map<string, Series>();
  for (const figure of figures) {
    const { operation, scheme, parameters, metric } = figure.mapping;
    const key = JSON.stringify([quantityOf(figure)?.metric ?? metric, operation, scheme, parameters]);
    if (!series.get(key)?.push(figure)) series.set(key, [figure]);
  }
  return [...series.values()];
}

/** Reads the rows of a planned table into one draft for each platform. */
export class TableReader {
  readonly #plan: Plan;
  readonly #drafts: Map<string, Draft>;
  readonly #notes: Draft;
  readonly #series: Series[];
  readonly #labelColumns: Column[];
  readonly #labelPlaces: number[];
  readonly #known = new Map<string, RowLabels & { draft?: Draft }>();
  readonly #quantities = new Map<Figure, { metric?: string; unit?: string; quantity?: Quantity }>();
  readonly #said = new Set<string>();
  #schemeAbove: string[] | undefined;

  /** `notes` takes the warnings that belong to no one platform. */
  constructor(plan: Plan, drafts: Map<string, Draft>, notes: Draft) {
    this.#plan = plan;
    this.#drafts = drafts;
    this.#notes = notes;
    this.#series = groupSeries(plan.figures);
    this.#labelPlaces = identifyingPlaces(plan.columns);
    this.#labelColumns = this.#labelPlaces.map((place) => plan.columns[place] as Column);
  }

  readRows(onLine: (line: number) => void): void {
    const { table, columns, warnings } = this.#plan;
    for (const { message, line } of warnings) this.#notes.warn(message, line);
    const placeOf = (role: string): number => columns.findIndex(({ mapping }) => mapping?.role === role);
    const [status, count, scheme] = ['status', 'count', 'scheme'].map(placeOf) as [number, number, number];
    const lastFigure = this.#plan.figures.at(-1)?.column.place ?? 0;
    for (const row of table.rows) {
      const { cells, line } = row;
      onLine(line);
      const verdict = status < 0 ? '' : (cells[status] ?? '');
      const skip = (reason: string): string =>
        `Skipped the row ${quote(cells.filter(Boolean).join(' '))}: ${reason}.`;
      if (cells.length > columns.length && cells.findLastIndex(Boolean) >= columns.length) {
        this.#notes.warn(skip('it has more cells than the header'), line);
      } else if (FAILED.test(verdict)) this.#notes.fail(skip(`its status is ${quote(verdict)}`), line);
      else if (/^(?:grand )?(?:total|sum|average)s?:?$/i.test(cells[0] ?? '') && scheme === 0) {
        this.#notes.warn(skip('it sums up the others'), line);
      } else {
        const labelled = scheme < 0 ? row : this.#withScheme(row, scheme);
        if (!this.#readFigures(labelled, count < 0 ? undefined : parseCount(cells[count] ?? ''))) {
          this.#notes.warn(skip('it has no figures'), line);
        } else if (cells.length <= lastFigure) {
          this.#notes.warn('This row has fewer cells than the header, and may be cut short.', line);
        }
      }
    }
  }

  #sayOnce(topic: string, message: string, line: number): void {
    if (!this.#said.has(topic)) this.#notes.warn(message, line);
    this.#said.add(topic);
  }

  /** Merged cells in a spreadsheet, and tables typed by hand, name the scheme only in its first row. */
  #withScheme(row: Row, place: number): Row {
    if (row.cells[place]) this.#schemeAbove = row.cells;
    const above = this.#schemeAbove?.[place];
    if (row.cells[place] !== '' || !above) return row;
    this.#sayOnce('scheme', 'Rows with no scheme, from this one on, take the one above them.', row.line);
    return { ...row, cells: row.cells.with(place, above) };
  }

  #labelsOf(cells: string[]): RowLabels & { draft?: Draft } {
    const key = rowKey(cells, this.#labelPlaces);
    let labels = this.#known.get(key);
    if (labels) return labels;
    labels = readLabels(cells, this.#labelColumns);
    labels.subject.scheme ??= this.#plan.context.scheme ?? null;
    if (labels.metric && !labels.unit) Object.assign(labels, splitMetric(labels.metric, labels));
    this.#known.set(key, labels);
    return labels;
  }

  #draftOf({ platform, label }: RowLabels): Draft {
    const key = `${label}\n${platform.name}\n${platform.clockHz}\n${platform.compiler}`;
    let draft = this.#drafts.get(key);
    if (!draft) {
      draft = new Draft(platform);
      draft.label = label;
      this.#drafts.set(key, draft);
    }
    const { clockHz } = this.#plan.context;
    if (clockHz) draft.platform.clockHz ??= clockHz;
    return draft;
  }

  /** Resolving a unit costs more than reading a number, and most cells have the unit of the one above. */
  #quantityOf(figure: Figure, metric: string | undefined, unit: string | undefined): Quantity | undefined {
    let last = this.#quantities.get(figure);
    if (!last || last.metric !== metric || last.unit !== unit) {
      const quantity =
        resolveQuantity(metric, unit) ?? (unit ? undefined : resolveQuantity(metric, this.#plan.unit));
      last = { metric, unit, quantity };
      this.#quantities.set(figure, last);
    }
    return last.quantity;
  }

  /** With no cell to show the decimal mark, `1,234` is read by what is usual, and the reader is told. */
  #markFor(digits: string, { unit, factor }: Quantity, line: number): DecimalMark {
    const { decimal, delimiter } = this.#plan;
    if (decimal || !readsEitherWay(digits)) return decimal ?? '.';
    const hasComma = digits.includes(',');
    if (!hasComma && delimiter === ',') return '.';
    const isWhole = factor === 1 && (unit === 'cycles' || unit === 'instructions' || unit === 'bytes');
    if (isWhole && hasComma) return '.';
    if (!isWhole && !hasComma && delimiter !== ';') return '.';
    const mark = isWhole || (hasComma && delimiter === ';') ? ',' : '.';
    const reading = `${digits} is read as ${parseNumber(digits, mark)}`;
    this.#sayOnce(
      'decimal',
      `${reading}, and others like it. If that is wrong, give the decimal mark.`,
      line,
    );
    return mark;
  }

  /** Puts a cell into the reading, in the model's unit. Returns what it measures, or why it cannot be read. */
  #readCell(
    cell: string,
    figure: Figure,
    labels: RowLabels,
    reading: Reading,
    line: number,
  ): Quantity | string {
    const { mapping } = figure;
    const amount = splitAmount(cell);
    const multiplier = amount?.suffix ? MULTIPLIERS.get(amount.suffix) : undefined;
    const ownUnit = multiplier ? '' : amount?.suffix;
    if (!amount || (ownUnit && !findUnit(ownUnit))) return 'it is not a figure';
    const quantity = this.#quantityOf(
      figure,
      mapping.metric ?? labels.metric,
      ownUnit || (mapping.unit ?? labels.unit),
    );
    if (!quantity) return 'its metric or unit is not given';
    const mark = this.#markFor(amount.digits, quantity, line);
    const value = parseNumber(amount.digits, mark);
    if (value === undefined) return 'it is not a figure';
    const factor = quantity.factor * (multiplier ?? 1);
    const statistic = mapping.statistic
      ? (knownStatistic(mapping.statistic) ?? 'value')
      : (labels.statistic ?? 'value');
    reading[statistic] ??= scale(value, factor);
    const margin = amount.margin === undefined ? undefined : parseNumber(amount.margin, mark);
    if (margin !== undefined) reading.margin = scale(margin, factor);
    return quantity;
  }

  /** False if every cell of figures is empty. */
  #readFigures({ cells, line }: Row, count: number | undefined): boolean {
    let labels: (RowLabels & { draft?: Draft }) | undefined;
    for (const series of this.#series) {
      const { mapping, column } = series[0] as Figure;
      if (column.place >= cells.length) break;
      const reading: Reading = {};
      let measured: Quantity | undefined;
      for (const figure of series) {
        const cell = cells[figure.column.place];
        if (cell === undefined) break;
        if (isMissing(cell)) continue;
        labels ??= this.#labelsOf(cells);
        const before = measured && { ...reading };
        const result = this.#readCell(cell, figure, labels, reading, line);
        if (typeof result === 'string')
          this.#notes.warn(`Skipped ${quote(cell)} under ${quote(figure.column.name)}: ${result}.`, line);
        else if (measured && measured.unit !== result.unit) {
          for (const name in reading) reading[name] = before?.[name];
          this.#notes.warn(`Skipped ${quote(cell)}: its unit differs from the rest of its row.`, line);
        } else measured = result;
      }
      if (!labels || !measured) continue;
      reading.count = count ?? labels.count;
      labels.draft ??= this.#draftOf(labels);
      const subject = mapping.scheme || mapping.parameters ? refine(labels.subject, mapping) : labels.subject;
      const converted = measured.factor === 1 ? measured : { ...measured, factor: 1 };
      labels.draft.add(subject, mapping.operation ?? labels.operation, converted, reading, line);
    }
    return labels !== undefined;
  }
}

/** The row's subject with what a column's header adds. */
function refine(subject: Subject, { scheme, parameters }: Figure['mapping']): Subject {
  const refined = { ...subject, scheme: scheme ?? subject.scheme };
  return parameters ? { ...refined, parameters: { ...subject.parameters, ...parameters } } : refined;
}

/** A `metric` cell such as `Keygen time (ms)` reads like a header. */
function splitMetric(cell: string, { operation, statistic }: RowLabels): Partial<RowLabels> {
  const title = readFigureTitle(cell);
  if (!title.unit || title.rest !== '' || !resolveQuantity(title.metric, title.unit)) return {};
  return {
    metric: title.metric,
    unit: title.unit,
    operation: operation ?? title.operation ?? null,
    statistic: statistic ?? title.statistic,
  };
}
