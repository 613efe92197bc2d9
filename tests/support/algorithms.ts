import fc from 'fast-check';
import { expect } from 'vitest';
import { type ErrorCode, LightKemError } from '../../src/index.ts';
import { readData } from './needs.ts';

export { ciphers, hashes } from '../../scripts/lib/algorithms.ts';

export const BUILDS = ['simd', 'plain'] as const;

export const bytes = (text = '') => new Uint8Array(Buffer.from(text, 'hex'));
export const hex = (data: Uint8Array) => Buffer.from(data).toString('hex');
export const concat = (...parts: Uint8Array[]) => new Uint8Array(Buffer.concat(parts));
export const anyBytes = (length: number) => fc.uint8Array({ minLength: length, maxLength: length });
export const readJson = (path: string) => JSON.parse(readData(path).toString());

/** Compares as hex, which is quicker than by element and reads better in a failure. */
export function expectBytes(actual: Uint8Array, expected: Uint8Array | string) {
  expect(hex(actual)).toBe(typeof expected === 'string' ? expected.toLowerCase() : hex(expected));
}

export function flipBit(data: Uint8Array, bit: number) {
  const changed = data.slice();
  changed[(bit >>> 3) % data.length] ^= 1 << (bit & 7);
  return changed;
}

export function expectRefusal(action: () => unknown, code: ErrorCode, message: RegExp = /./) {
  let error: unknown;
  try {
    action();
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(LightKemError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
}

/** The records of a NIST-style file: `Name = value` lines, with blank lines between records. */
export function readRecords(path: string) {
  const blocks = readData(path)
    .toString()
    .trim()
    .split(/\n\s*\n/);
  return blocks.map((block) =>
    Object.fromEntries([...block.matchAll(/^(\w+) = ?(\w*)/gm)].map((m) => [m[1], m[2]])),
  );
}

/** The cases of an ACVP file, each with its group's fields. */
export const readAcvp = (name: string) =>
  readJson(`conformance/acvp/${name}.json`).testGroups.flatMap((group) =>
    group.tests.map((test) => ({ ...group, ...test })),
  );
