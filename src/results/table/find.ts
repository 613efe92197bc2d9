import { LightKemError } from '../../runtime/errors.ts';
import { knownOperation } from '../terms/operations.ts';
import { findUnit } from '../terms/units.ts';
import { splitAmount } from '../text/numbers.ts';
import { filledCells, type Row, type Sheet } from '../text/rows.ts';
import { isKnownTitle, roleOfTitle } from './title.ts';

/** A header and its rows. */
export interface Table {
  line: number;
  titles: string[];
  /** The titles, made unique within the file. A mapping refers to these. */
  names: string[];
  rows: Row[];
  /** The headings, prose and comments between the table before and this one. */
  above: Row[];
}

const MOST_COLUMNS = 1000;
const MOST_TABLES = 2000;
/** Only the lines just above a table are about it. */
const LINES_ABOVE = 12;

/** Whether a cell is a number, with or without a unit. `768k` and `3rd` are names. */
export function isFigure(cell: string): boolean {
  const suffix = splitAmount(cell)?.suffix;
  return suffix !== undefined && (suffix === '' || findUnit(suffix) !== undefined || /^[kM]$/i.test(suffix));
}

/** A row such as `ML-KEM,keygen,timeout` has operations in it, so they alone do not make a header. */
function knownTitles(cells: string[]): number {
  const known = cells.slice(0, MOST_COLUMNS).filter(isKnownTitle);
  const operations = known.filter(knownOperation).length;
  return known.length - (operations === 1 ? 1 : 0);
}

function startsTable(row: Row, current: Table | undefined): boolean {
  if (row.ruled) return true;
  const { cells } = row;
  // Columns may be headed by numbers, such as message lengths.
  if (cells.some(isFigure)) return !current && cells.length > 2 && roleOfTitle(cells[0] ?? '') !== undefined;
  if (!current) return true;
  const filled = filledCells(row);
  const known = knownTitles(filled);
  if (current.rows.length > 0) return known >= 2 && 2 * known > filled.length;
  return (
    filled.length > current.titles.filter(Boolean).length || known >= Math.max(1, knownTitles(current.titles))
  );
}

/** Joins a header such as `,Keygen,,Encaps,` with `Scheme,mean,min,mean,min` below it. */
function joinHeaders(upper: string[], lower: string[]): string[] | undefined {
  if (upper.slice(1, MOST_COLUMNS).filter(isKnownTitle).length < 2) return undefined;
  let group = '';
  return lower.map((title, place) => {
    group = upper[place] || group;
    return roleOfTitle(title) ? title : `${title ? group : (upper[place] ?? '')} ${title}`.trim();
  });
}

function nameColumns(tables: Table[]): void {
  const taken = new Set<string>();
  const firstWithTitles = new Map<string, Table>();
  for (const [index, table] of tables.entries()) {
    const key = JSON.stringify([table.titles, table.above.map(({ cells }) => cells)]);
    const twin = firstWithTitles.get(key);
    if (!twin) firstWithTitles.set(key, table);
    table.names =
      twin?.names ??
      table.titles.map((title, place) => {
        const inTable = index === 0 ? title : `${title} (table ${index + 1})`;
        const choices = title === '' ? [`column ${place + 1}`] : [title, inTable];
        const name =
          choices.find((choice) => !taken.has(choice)) ?? `${inTable} (column ${place + 1})`.trim();
        taken.add(name);
        return name;
      });
  }
}

function refuseOversize(count: number, limit: number, what: string): void {
  if (count <= limit) return;
  throw new LightKemError('LIMIT_EXCEEDED', `importResults: the file has more than ${limit} ${what}.`);
}

function splitTables({ rows, delimiter }: Sheet): { tables: Table[]; skipped: Row[] } {
  const tables: Table[] = [];
  const skipped: Row[] = [];
  let above: Row[] = [];
  let current: Table | undefined;
  for (const row of rows) {
    const { cells, line } = row;
    if (cells.findIndex(Boolean) === cells.findLastIndex(Boolean)) {
      const text = cells.find(Boolean) ?? '';
      const isProse = /^#|^\/\//.test(text) || (delimiter === '|' && cells.length === 1);
      if (current && !isProse) current.rows.push(row);
      if (above.push({ cells: [text], line }) > LINES_ABOVE) above.shift();
    } else if (startsTable(row, current)) {
      const titles = cells.slice(0, cells.findLastIndex(Boolean) + 1);
      refuseOversize(titles.length, MOST_COLUMNS, 'columns');
      if (current && above.length === 0 && current.rows.length > 0 && titles.join() === current.titles.join())
        continue;
      // What looked like a header but has no rows was a title, or the upper half of this header.
      const earlier =
        current && !current.rows.some((other) => filledCells(other).length > 1) ? tables.pop() : undefined;
      const joined = earlier && joinHeaders(earlier.titles, titles);
      if (earlier) {
        const asProse = joined ? [] : [{ cells: [earlier.titles.join(' ')], line: earlier.line }];
        above = [...earlier.above, ...asProse, ...above].slice(-LINES_ABOVE);
      }
      current = { line, titles: joined ?? titles, names: [], rows: [], above };
      refuseOversize(tables.push(current), MOST_TABLES, 'tables');
      above = [];
    } else if (current) {
      current.rows.push(row);
      if (above.length > 0) above = [];
    } else if (delimiter !== '|') skipped.push(row);
  }
  const withFigures = tables.filter((table) => table.rows.some(({ cells }) => cells.some(isFigure)));
  nameColumns(withFigures);
  return { tables: withFigures, skipped };
}

const found = new WeakMap<Sheet, ReturnType<typeof splitTables>>();

/** The tables that hold figures, and the rows that belong to no table. */
export function findTables(sheet: Sheet): { tables: Table[]; skipped: Row[] } {
  const result = found.get(sheet) ?? splitTables(sheet);
  found.set(sheet, result);
  return result;
}
