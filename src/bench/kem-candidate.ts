import type { Kem } from '../kem/types.ts';
import { LightKemError } from '../runtime/errors.ts';
import type { Candidate, Subject } from './engine.ts';

/** The three calls of a KEM: ours, or another library's behind an adapter. */
export interface Exchange {
  keygen(): { publicKey: Uint8Array; secretKey: Uint8Array };
  encapsulate(publicKey: Uint8Array): { cipherText: Uint8Array; sharedSecret: Uint8Array };
  decapsulate(cipherText: Uint8Array, secretKey: Uint8Array): Uint8Array;
}

/** The operations of one exchange, in order. */
export const KEM_OPERATIONS = ['keygen', 'encaps', 'decaps'] as const;

/** One of them. */
export type KemOperation = (typeof KEM_OPERATIONS)[number];

/** With few keys, the branch predictor learns their rejection sampling and flatters the time. */
const KEY_COUNT = 64;

function checkedExchange(subject: Subject, kem: Exchange) {
  const { publicKey, secretKey } = kem.keygen();
  const { cipherText, sharedSecret } = kem.encapsulate(publicKey);
  // These secrets protect nothing, so they may be compared as text.
  if (kem.decapsulate(cipherText, secretKey).join() !== sharedSecret.join()) {
    const name = [subject.scheme, subject.implementation].filter(Boolean).join(' ');
    throw new LightKemError(
      'INVALID_ARGUMENT',
      `measure: the two sides of ${name} got different secrets, so it was not timed`,
    );
  }
  return { publicKey, secretKey, cipherText };
}

/** Times `keygen`, `encaps` and `decaps` of any KEM over many keys, randomness included, once its secrets agree. */
export function exchangeCandidate(subject: Subject, kem: Exchange): Candidate {
  return {
    ...subject,
    setUp() {
      const inputs = Array.from({ length: KEY_COUNT }, () => checkedExchange(subject, kem));
      const input = (call: number) => inputs[call % KEY_COUNT] as (typeof inputs)[number];
      return {
        keygen: () => kem.keygen(),
        encaps: (call) => kem.encapsulate(input(call).publicKey),
        decaps: (call) => kem.decapsulate(input(call).cipherText, input(call).secretKey),
      };
    },
  };
}

/** One of our KEMs as a candidate, on the build that it has. */
export const kemCandidate = (kem: Kem): Candidate =>
  exchangeCandidate({ scheme: kem.name, implementation: kem.build, hash: kem.info.hash }, kem);
