import type { Mapping } from './mapping.ts';
import { unreadable } from './refusal.ts';
import { cleanText, logLine } from './text/clean.ts';
import { readSheet, type Sheet } from './text/rows.ts';

/** What `importResults` may be told beside the file. */
export interface ImportOptions {
  /** Labels the runs. Give the whole path for a file in a pqm4 `benchmarks/` tree: only that names its scheme. */
  fileName?: string;
  /** For a free-form table. Other formats need none. */
  mapping?: Mapping;
  /** Hears the fraction done, rising to 1. */
  onProgress?: (fraction: number) => void;
}

const LINES_PER_REPORT = 4096;
/** The share of the work that splitting a table takes, and then that of reading its rows. */
const SPLITTING = 0.35;
const READING = 0.55;

/** An object or array, perhaps assigned to a variable as in github-action-benchmark's `data.js`. */
const JSON_START = /^(?:window\.\w+ ?= ?)?(?=\{\s*["}]|\[\s*[{\]])/;

function parseJson(text: string): unknown {
  const trimmed = text.trim();
  const start = JSON_START.exec(trimmed)?.[0].length;
  if (start === undefined) return undefined;
  try {
    return JSON.parse(trimmed.slice(start).replace(/;$/, ''));
  } catch (error) {
    try {
      // Google Benchmark writes NaN and Infinity bare.
      return JSON.parse(trimmed.replace(/(": )-?(?:NaN|Infinity|nan|inf)(?=,?\r?$)/gm, '$1null'));
    } catch {
      throw unreadable(`the file starts like JSON but is broken or cut short (${(error as Error).message}).`);
    }
  }
}

/** A file's text, with the views of it that formats share. Each view is made on first use. */
export class Source {
  readonly text: string;
  /** Undefined unless the file is JSON. */
  readonly json: unknown;
  /** With forward slashes; empty if unknown. */
  readonly path: string;
  readonly mapping: Mapping;
  readonly #onProgress: ImportOptions['onProgress'];
  #lines: string[] | undefined;
  #sheet: Sheet | undefined;
  #lineCount = 1;
  #reported = 0;

  constructor(text: string, { fileName = '', mapping = {}, onProgress }: ImportOptions) {
    this.json = parseJson(text);
    this.text = cleanText(text);
    this.path = fileName.replaceAll('\\', '/');
    this.mapping = mapping;
    this.#onProgress = onProgress;
    for (let at = this.text.indexOf('\n'); at >= 0; at = this.text.indexOf('\n', at + 1)) this.#lineCount++;
  }

  /** The lines as a log's: trimmed, singly spaced, and without time stamps. */
  get lines(): string[] {
    this.#lines ??= this.text.split('\n').map(logLine);
    return this.#lines;
  }

  get sheet(): Sheet {
    this.#sheet ??= readSheet(this.text, (line) => this.#report((SPLITTING * line) / this.#lineCount));
    return this.#sheet;
  }

  /** A reader calls this with each line that it comes to. */
  reached(line: number): void {
    this.#report(SPLITTING + (READING * line) / this.#lineCount);
  }

  #report(fraction: number): void {
    if (fraction - this.#reported < Math.max(0.01, LINES_PER_REPORT / this.#lineCount / 2)) return;
    this.#reported = fraction;
    this.#onProgress?.(fraction);
  }
}
