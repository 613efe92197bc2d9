// Rewrites a module's text so that it reports each value that could steer its timing, and changes nothing else.
import { mnemonicOf } from './wat.ts';

/** An instruction's topmost operands, deepest first. A star marks those to report. */
const OPERANDS: [RegExp, string][] = [
  [/^(if|br_if|br_table|select|call_indirect)$/, '*i32'],
  [/^v128\.(load|store)\d+_lane$/, '*i32 v128'],
  [/^(\w+)\.load/, '*i32'],
  [/^(\w+)\.store/, '*i32 $1'],
  [/^memory\.fill$/, '*i32 i32 *i32'],
  [/^memory\.copy$/, '*i32 *i32 *i32'],
  // An engine may compile a comparison to a branch. And a branch on `secret == 0` is almost never taken, so
  // only its operand gives it away.
  [/^(i32|i64)\.eqz$/, '*$1'],
  [/^(i32|i64)\.(eq|ne|[lg][te]_[su])$/, '*$1 *$1'],
  // Some processors lack these, and engines then use branches or tables.
  [/^(i32|i64)\.(clz|ctz|popcnt)$/, '*$1'],
  [/^i64\.(shl|shr_[su]|rot[lr])$/, '*i64'],
  [/^i8x16\.swizzle$/, '*v128'],
];

/** What else could reach memory or steer control. Meeting one means that OPERANDS needs a new line. */
const UNKNOWN = /^(memory|table|ref)\.|atomic|^br_|^call_|^return_call|^(try|throw)|relaxed/;

const TYPES = ['i32', 'i64', 'v128'];
const PRELUDE = `
  (import "trace" "report" (func $report_i32 (param i32 i32)))
  ${TYPES.flatMap((type) =>
    [0, 1, 2].map(
      (place) =>
        `(global $${type}_${place} (mut ${type}) (${type}.const ${type === 'v128' ? 'i64x2 0 0' : 0}))`,
    ),
  ).join(' ')}
  (func $report_i64 (param $value i64) (param $site i32)
    (call $report_i32 (i32.wrap_i64 (local.get $value)) (local.get $site))
    (call $report_i32 (i32.wrap_i64 (i64.shr_u (local.get $value) (i64.const 32))) (local.get $site)))
  (func $report_v128 (param $value v128) (param $site i32)
    (call $report_i64 (i64x2.extract_lane 0 (local.get $value)) (local.get $site))
    (call $report_i64 (i64x2.extract_lane 1 (local.get $value)) (local.get $site)))`;

function operandsOf(mnemonic: string) {
  for (const [pattern, operands] of OPERANDS) {
    const match = pattern.exec(mnemonic);
    if (match) return operands.replaceAll('$1', match[1]).split(' ');
  }
  if (UNKNOWN.test(mnemonic)) throw new Error(`The tracer does not know ${mnemonic}`);
  return [];
}

/** Code that sets the operands aside, reports the marked ones and puts all back. */
function probe(line: string, site: number) {
  const operands = operandsOf(mnemonicOf(line)).map((operand, place) => {
    const type = operand.replace('*', '');
    return { type, global: `$${type}_${place}`, isReported: operand !== type };
  });
  const offset = /offset=(\d+)/.exec(line)?.[1];
  const toAddress = offset ? `i32.const ${offset} i32.add` : '';
  return [
    ...operands.map(({ global }) => `global.set ${global}`).reverse(),
    ...operands
      .filter(({ isReported }) => isReported)
      .map(({ type, global }) => `global.get ${global} ${toAddress} i32.const ${site} call $report_${type}`),
    ...operands.map(({ global }) => `global.get ${global}`),
  ].join(' ');
}

/** The result imports `trace.report(value, site)`, where a site is the index of a line in `text`. */
export function instrument(text: string) {
  const lines = text.split('\n');
  const isConstantCount = (line, site) => /i64\.(sh|rot)/.test(line) && /i64\.const/.test(lines[site - 1]);
  return lines
    .map((line, site) => (isConstantCount(line, site) ? line : `${probe(line, site)} ${line}`))
    .join('\n')
    .replace('(module', () => `(module ${PRELUDE}`);
}
