import { EXPORT_FORMATS, type ExportFormat, exportResults } from '../results/export/index.ts';
import { fitsPqm4 } from '../results/export/pqm4.ts';
import type { Run } from '../results/model.ts';
import { UsageError } from './command.ts';

/** `--format`, to spread into the options of `parseArgs`. */
export const FORMAT_OPTION = { format: { type: 'string', default: 'table' } } as const;

/** What `--help` says of `--format`'s values. */
export const FORMAT_HELP = 'table (default), json, csv, md, pqm4 or latex';

/** Checks the value of `--format`. */
export function parseFormat(value = 'table'): ExportFormat {
  const format = EXPORT_FORMATS.find((name) => name === value);
  if (format) return format;
  throw new UsageError(
    `--format must be one of ${EXPORT_FORMATS.join(', ')}, but is ${JSON.stringify(value)}`,
  );
}

/** Prints results to standard output. As JSON, one run prints as an object and a list as an array. */
export function printResults(results: Run | Run[], format: ExportFormat): void {
  const runs = Array.isArray(results) ? results : [results];
  process.stdout.write(
    format === 'json' && runs !== results
      ? `${JSON.stringify(results, null, 2)}\n`
      : exportResults(runs, format),
  );
  if (format !== 'pqm4') return;
  const leftOut = runs.flatMap(({ measurements }) => measurements.filter((figure) => !fitsPqm4(figure)));
  if (leftOut.length > 0) {
    process.stderr.write(
      `warning: pqm4's layout has no place for ${leftOut.length} figures; --format csv keeps all\n`,
    );
  }
}
