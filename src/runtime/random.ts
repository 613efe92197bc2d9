import { LightKemError } from './errors.ts';
import type { Bytes } from './types.ts';

/** Fills `bytes` from the runtime's secure source. There is no pool: one would hold future secrets. */
export function fillRandom(caller: string, bytes: Bytes): void {
  const source = globalThis.crypto;
  if (typeof source?.getRandomValues !== 'function') {
    const message = `${caller}: this runtime has no secure random source (crypto.getRandomValues)`;
    throw new LightKemError('UNSUPPORTED_RUNTIME', message);
  }
  source.getRandomValues(bytes);
}
