import Papa from 'papaparse';

/** Joins cells as CSV. Text must have been through `toTextCell`. */
export const writeCsv = (rows: string[][]): string =>
  // Quoting the other delimiters keeps a name whole in a spreadsheet that splits at them too.
  `${Papa.unparse(rows, { newline: '\n', quotes: (cell: string) => /[;|]/.test(cell) })}\n`;

/** A number in full, or nothing. */
export const numberCell = (value: number | undefined): string => (value === undefined ? '' : String(value));
