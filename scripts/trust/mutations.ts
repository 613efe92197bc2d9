// Small edits to a valid input. They work on text with one character for each byte.
import fc from 'fast-check';

/** Values that parsers are known to trip on. */
const TOKENS = [
  ...[
    '',
    ' ',
    '0',
    '-0',
    '-1',
    '2',
    '0.5',
    '1e308',
    '1e309',
    '1e-320',
    '9'.repeat(400),
    '1,234',
    '1.234,5',
    '0x10',
  ],
  ...['NaN', 'Infinity', 'null', 'true', '[]', '{}', '[null]', '""', '"x"', '{"toString":1}', '[[[[]]]]'],
  ...['__proto__', 'constructor', 'toString', '"__proto__"', '"constructor"', '"length"'],
  ...['\n', '\r', '\r\n', '\t', '\0', '\x1b[', '\ufeff', '\u2028', '\u202e', 'µ', '😀', '\\ud800', '\\'],
  ...[
    '"',
    "'",
    ',',
    ';',
    '|',
    ':',
    '=',
    '&',
    '?',
    '#',
    '%',
    '%ff',
    '(',
    ')',
    '[',
    '*',
    '+',
    '-',
    '.',
    '/',
    '$&',
  ],
  ...[
    'ms',
    'cycles',
    'KiB',
    'MHz',
    'ops/s',
    'mean',
    'stddev',
    'p99',
    'keygen',
    '+275760-09-14',
    '0000-00-00',
  ],
].map((token) => Buffer.from(token).toString('latin1'));

const WORD = /"[^"\n]*"|[\w.+-]+/g;
const LINE = /.*\n?/g;

interface Mutation {
  edit: keyof typeof EDITS;
  at: number;
  from: number;
  length: number;
  byte: number;
  token: string;
}

/** `donor` is another valid input, to take pieces from. */
type Edit = (text: string, mutation: Omit<Mutation, 'edit'>, donor: string) => string;

function splice(text: string, at: number, length: number, change: (old: string) => string): string {
  const start = at % (text.length + 1);
  return text.slice(0, start) + change(text.slice(start, start + length)) + text.slice(start + length);
}

function nth(pattern: RegExp, text: string, n: number): { index: number; found: string } {
  const matches = [...text.matchAll(pattern)];
  const match = matches[n % matches.length];
  return { index: match?.index ?? 0, found: match?.[0] ?? '' };
}

function changeNth(pattern: RegExp, text: string, n: number, change: (old: string) => string): string {
  const { index, found } = nth(pattern, text, n);
  return splice(text, index, found.length, change);
}

/** Long enough to show a quadratic parser. */
const flood = (piece: string): string => piece.repeat(Math.ceil(30_000 / Math.max(piece.length, 1)));

/** Replaces the nth value of a JSON text, or drops it, and keeps the syntax valid. Other text stays as it is. */
function setJsonValue(text: string, n: number, token: string): string {
  const parsed = (json: string, otherwise?: unknown): unknown => {
    try {
      return JSON.parse(json);
    } catch {
      return otherwise;
    }
  };
  const root = parsed(text);
  if (root === undefined || text.length > 20_000) return text;
  const rewritten = (change: (value: unknown) => unknown) =>
    JSON.stringify(root, (_, value) => change(value), 1);
  let count = 0;
  rewritten((value) => {
    count++;
    return value;
  });
  let ahead = n % count;
  return rewritten((value) => (ahead-- === 0 ? parsed(token, token || undefined) : value)) ?? '';
}

const EDITS = {
  flipBit: (text, { at, byte }) =>
    splice(text, at, 1, (old) => String.fromCharCode(old.charCodeAt(0) ^ (1 << (byte % 8)))),
  setByte: (text, { at, byte }) => splice(text, at, 1, () => String.fromCharCode(byte)),
  cut: (text, { at, length }) => splice(text, at, length, () => ''),
  truncate: (text, { at }) => splice(text, at, text.length, () => ''),
  double: (text, { at, length }) => splice(text, at, length, (old) => old + old),
  insert: (text, { at, token }) => splice(text, at, 0, () => token),
  flood: (text, { at, length, token, byte }) =>
    splice(text, at, length, (old) => flood(byte % 2 ? old : token)),
  setWord: (text, { at, token }) => changeNth(WORD, text, at, () => token),
  setEveryWord: (text, { at, token }) => text.replaceAll(nth(WORD, text, at).found || '\0', () => token),
  borrowWord: (text, { at, from }, donor) => changeNth(WORD, text, at, () => nth(WORD, donor, from).found),
  setJsonValue: (text, { at, token }) => setJsonValue(text, at, token),
  dropLine: (text, { at }) => changeNth(LINE, text, at, () => ''),
  borrowLine: (text, { at, from }, donor) =>
    changeNth(LINE, text, at, (old) => nth(LINE, donor, from).found + old),
} satisfies Record<string, Edit>;

/** Headers come first, and get half of the attention. */
const place = fc.noBias(fc.oneof(fc.nat(40), fc.nat(2 ** 20)));

/** A flood costs as much as a hundred other inputs. Few other edits get past a JSON parser. */
const WEIGHTS: Partial<Record<Mutation['edit'], number>> = { flood: 1, setJsonValue: 32 };
const edits = (Object.keys(EDITS) as Mutation['edit'][]).map((name) => ({
  arbitrary: fc.constant(name),
  weight: WEIGHTS[name] ?? 8,
}));

const mutation: fc.Arbitrary<Mutation> = fc.record({
  edit: fc.noBias(fc.oneof(...edits)),
  at: place,
  from: place,
  length: fc.integer({ min: 1, max: 40 }),
  byte: fc.nat(255),
  token: fc.noBias(fc.constantFrom(...TOKENS)),
});

/** One of `seeds`, after one to four edits. */
export function mutantsOf(seeds: (Uint8Array | string)[]): fc.Arbitrary<Buffer> {
  const seed = fc.noBias(fc.constantFrom(...seeds.map((each) => Buffer.from(each).toString('latin1'))));
  return fc
    .tuple(seed, seed, fc.array(mutation, { minLength: 1, maxLength: 4 }))
    .map(([start, donor, mutations]) => {
      const text = mutations.reduce(
        (before, each) => (EDITS[each.edit] as Edit)(before, each, donor).slice(0, 200_000),
        start,
      );
      return Buffer.from(text, 'latin1');
    });
}
