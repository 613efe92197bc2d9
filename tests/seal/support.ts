import { expect } from 'vitest';
import { type ErrorCode, LightKemError } from '../../src/seal/index.ts';
import { concat } from '../support/algorithms.ts';

export const KEMS = [
  'X-Wing',
  'ML-KEM-512',
  'ML-KEM-768',
  'ML-KEM-1024',
  'ML-KEM-512-Ascon',
  'Rudraksh',
] as const;
export const AEADS = ['AES-256-GCM', 'Ascon-AEAD128', 'Ascon-Keccak-256', 'Ascon-Keccak-512'] as const;

// The figures of docs/seal.md, for the default suite.
export const CHUNK = 262144;
export const SEALED_CHUNK = CHUNK + 16;
export const PREAMBLE = 11 + 1120 + 16;

export const utf8 = (text: string) => new TextEncoder().encode(text);

/** Bytes whose period fits no chunk. */
export function pattern(length: number) {
  const period = Buffer.from(Array.from({ length: 251 }, (_, i) => i));
  return new Uint8Array(Buffer.alloc(length, period));
}

export const expectSame = (actual: Uint8Array, expected: Uint8Array) =>
  expect(Buffer.compare(actual, expected)).toBe(0);

export async function expectRejection(action: Promise<unknown>, code: ErrorCode, message = /./) {
  const error = await action.then(
    () => 'no error',
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(LightKemError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  return error as LightKemError;
}

/** Writes `input` in pieces of the given sizes, in turn. What came out is kept in `received`, also on failure. */
export async function through(
  stream: TransformStream,
  input: Uint8Array,
  sizes = [65536],
  received: Uint8Array[] = [],
) {
  let [offset, turn] = [0, 0];
  const source = new ReadableStream({
    pull(controller) {
      if (offset >= input.length) return controller.close();
      const size = sizes[turn++ % sizes.length];
      controller.enqueue(input.subarray(offset, offset + size));
      offset += size;
    },
  });
  for await (const piece of source.pipeThrough(stream)) received.push(piece);
  return concat(...received);
}
