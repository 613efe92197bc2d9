import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generateKeyPair, open, openStream, seal, sealStream } from '../../src/seal/index.ts';
import { concat, expectRefusal, flipBit } from '../support/algorithms.ts';
import {
  CHUNK,
  expectRejection,
  expectSame,
  PREAMBLE,
  pattern,
  SEALED_CHUNK,
  through,
  utf8,
} from './support.ts';

describe.each(['AES-256-GCM', 'Ascon-AEAD128'] as const)('streams with %s', async (aead) => {
  const { publicKey, secretKey } = await generateKeyPair({ aead });
  const plaintext = pattern(12 * CHUNK + 100);
  const sealed = await seal(publicKey, plaintext);

  it('share the format of whole messages, whatever the chunking', () => {
    const length = fc.oneof(fc.constantFrom(0, CHUNK, 5 * CHUNK), fc.nat(7 * CHUNK));
    const small = fc.array(fc.constantFrom(0, 1, 11, 1147, CHUNK, SEALED_CHUNK), { maxLength: 3 });
    const large = fc.integer({ min: 5000, max: 3 * CHUNK });
    const property = fc.asyncProperty(length, small, large, async (size, first, second) => {
      const [message, sizes, options] = [pattern(size), [...first, second], { aad: utf8('context') }];
      expectSame(
        await open(secretKey, await through(sealStream(publicKey, options), message, sizes), options),
        message,
      );
      const whole = await seal(publicKey, message, options);
      expectSame(await through(openStream(secretKey, options), whole, sizes), message);
    });
    return fc.assert(property, { numRuns: 20 });
  });

  it('take a byte at a time', async () => {
    const short = await through(sealStream(publicKey), pattern(40), [1]);
    expectSame(await through(openStream(secretKey), short, [1]), pattern(40));
  });

  it('let a writer reuse its array once the write has resolved', async () => {
    const { readable, writable } = sealStream(publicKey);
    const result = new Response(readable).arrayBuffer();
    const [writer, piece] = [writable.getWriter(), new Uint8Array(CHUNK)];
    for (let i = 0; i < 8; i++) {
      piece.set(plaintext.subarray(i * CHUNK, (i + 1) * CHUNK));
      await writer.write(piece);
    }
    piece.fill(0);
    await writer.close();
    expectSame(await open(secretKey, new Uint8Array(await result)), plaintext.subarray(0, 8 * CHUNK));
  });

  it.each([0, 1, 5, 11, 12])('release nothing from a changed chunk %i on', async (index) => {
    const changed = flipBit(sealed, 8 * (PREAMBLE + index * SEALED_CHUNK + 50));
    for (const size of [65536, changed.length]) {
      const received = [];
      const opening = through(openStream(secretKey), changed, [size], received);
      await expectRejection(opening, 'AUTHENTICATION_FAILED', new RegExp(`chunk ${index + 1} is not`));
      const released = concat(...received);
      expect(released.length).toBeLessThanOrEqual(index * CHUNK);
      expectSame(released, plaintext.subarray(0, released.length));
    }
  });

  it.each([0, PREAMBLE, PREAMBLE + SEALED_CHUNK, PREAMBLE + 12 * SEALED_CHUNK])(
    'fail if cut at %i',
    (length) =>
      expectRejection(
        through(openStream(secretKey), sealed.subarray(0, length)),
        'AUTHENTICATION_FAILED',
        /cut short/,
      ),
  );

  it('deliver a chunk, and a failure, without waiting for more input', async () => {
    const { readable, writable } = openStream(secretKey);
    const [writer, reader] = [writable.getWriter(), readable.getReader()];
    const [first] = await Promise.all([
      reader.read(),
      writer.write(sealed.subarray(0, PREAMBLE + SEALED_CHUNK)),
    ]);
    expectSame(first.value, plaintext.subarray(0, CHUNK));
    const second = Promise.all([reader.read(), writer.write(new Uint8Array(SEALED_CHUNK))]);
    await expectRejection(second, 'AUTHENTICATION_FAILED', /chunk 2/);
  });

  it('stop taking input while nobody reads, and pass a cancellation back', async () => {
    for (const [stream, input] of [
      [sealStream(publicKey), plaintext],
      [openStream(secretKey), sealed],
    ] as const) {
      let taken = 0;
      let cancel: (reason: unknown) => void;
      const cancelled = new Promise((resolve) => {
        cancel = resolve;
      });
      const source = new ReadableStream({
        pull(controller) {
          controller.enqueue(input.subarray(taken, taken + 65536));
          taken += 65536;
          if (taken >= input.length) controller.close();
        },
        cancel: (reason) => cancel(reason),
      });
      const reader = source.pipeThrough(stream).getReader();
      await reader.read();
      await sleep(200);
      expect(taken).toBeLessThan(7 * CHUNK);
      await reader.cancel('enough');
      expect(await cancelled).toBe('enough');
    }
  });

  it('leave no valid message behind when the source fails', async () => {
    const { readable, writable } = sealStream(publicKey);
    const result = new Response(readable).arrayBuffer();
    const writer = writable.getWriter();
    await writer.write(pattern(CHUNK + 1));
    await Promise.all([writer.abort(new Error('disk')), expect(result).rejects.toThrow('disk')]);
  });

  it('refuse a bad key at once, and a chunk that is not bytes', async () => {
    expectRefusal(() => sealStream(secretKey), 'INVALID_KEY', /sealStream: publicKey must be a public key/);
    expectRefusal(() => openStream(publicKey), 'INVALID_KEY', /openStream: secretKey must be a secret key/);
    const text = ReadableStream.from(['text']).pipeThrough(sealStream(publicKey));
    await expectRejection(text.getReader().read(), 'INVALID_ARGUMENT', /each chunk must be a Uint8Array/);
  });
});
