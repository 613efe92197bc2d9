// Spreadsheets run a cell that starts with = + - or @ as a formula, and take a leading apostrophe to
// mean text. Text that saving or trimming would change follows the apostrophe as a JSON string.

const FORMULA = /^[=+\-@'#]/;
const FRAGILE = /^\s|\s$|[\p{Cc}\p{Cs}\p{Cf}\ufffd]/u;

const escapeUnits = (character: string): string =>
  character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** JSON with no invisible character left raw. */
export const visibleJson = (value: unknown): string =>
  JSON.stringify(value).replace(/[\p{Cc}\p{Cf}\ufffd]/gu, escapeUnits);

/** A cell that a spreadsheet shows as text, and from which `fromTextCell` gets the text back exactly. */
export function toTextCell(text: string): string {
  if (FRAGILE.test(text)) return `'${visibleJson(text)}`;
  return text === '' || FORMULA.test(text) ? `'${text}` : text;
}

/** Reverses `toTextCell`. */
export function fromTextCell(cell: string): string {
  if (!cell.startsWith("'")) return cell;
  try {
    return cell[1] === '"' ? JSON.parse(cell.slice(1)) : cell.slice(1);
  } catch {
    return cell.slice(1);
  }
}
