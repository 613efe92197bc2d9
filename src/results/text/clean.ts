const ESCAPE = '\u001b';
const TERMINAL_CODE = new RegExp(`${ESCAPE}(?:\\[[0-9;?]{0,40}[@-~]|\\([A-Z])`, 'g');
const LINE_END = /\r\r\n|\r\n|\n\r(?![\r\n])|\r/g;
const INVISIBLE = /[^\P{Cc}\t\n]|[\ufeff\u200b]/gu;

/** Gives every line end as `\n`, and drops terminal codes and invisible characters. Lines keep their numbers. */
export const cleanText = (text: string): string =>
  text.replace(LINE_END, '\n').replace(TERMINAL_CODE, '').replace(INVISIBLE, '');

/** What terminals and loggers put first: `[12:00:01.5]`, Arduino's `12:00:01.500 ->`, ESP-IDF's `I (312) tag:`. */
const LOG_PREFIX =
  /^(?:\[[\d :.,TZ-]{5,32}\]|\d\d:\d\d:\d\d[.:]\d{3}(?: ?-?>)?|\d{4}-\d\d-\d\dT[\d:.]{8,20}Z|[IWE] \(\d+\) [\w-]+:) ?/;

/** No tool prints a longer line, and the bound keeps every pattern's work on a line small. */
const LONGEST_LOG_LINE = 400;

/** A line of a log without its prefix, with each stretch of white space as one space. */
export const logLine = (line: string): string =>
  line.trim().slice(0, LONGEST_LOG_LINE).replace(/\s+/g, ' ').replace(LOG_PREFIX, '');
