import { concatBytes } from '../keys/bytes.ts';
import type { Bytes } from '../runtime/types.ts';
import type { Codec, Emit } from './codec.ts';
import { Collector } from './collector.ts';
import { failAs } from './errors.ts';
import { CHUNK_BYTES, chunkAad, keyCheck, preambleBytes, writeHeader } from './format.ts';
import type { SuiteKey } from './key-text.ts';
import { loadSuite } from './suites.ts';

/** Every message has an HPKE context of its own, and so its own key. The context counts the nonces. */
export async function startSealer(caller: string, key: SuiteKey, aad: Bytes, emit: Emit): Promise<Codec> {
  const suite = await loadSuite(caller, key);
  const header = writeHeader(suite);
  const { encapsulatedSecret, ctx } = await suite
    .DeserializePublicKey(key.bytes)
    .then((publicKey) => suite.SetupSender(publicKey, { info: header }))
    .catch(failAs(caller, 'INVALID_KEY', `publicKey is not a valid ${key.kem} key`));
  const preamble = concatBytes(header, encapsulatedSecret, await keyCheck(ctx));
  const collector = new Collector();
  const fail = failAs(caller, 'UNSUPPORTED_RUNTIME', `this runtime failed to encrypt with ${key.aead}`);

  async function sealChunk(plaintext: Bytes): Promise<void> {
    const index = ctx.seq;
    const chunk = await ctx.Seal(plaintext, chunkAad(index, plaintext.length < CHUNK_BYTES, aad)).catch(fail);
    if (index === 0) emit(preamble);
    emit(chunk as Bytes);
  }

  return {
    write: (input) => collector.collect(input, () => CHUNK_BYTES, sealChunk),
    end: () => sealChunk(collector.partial),
    outputLength: (length) => preambleBytes(suite) + length + ctx.Nt * (Math.floor(length / CHUNK_BYTES) + 1),
    wipe: () => collector.wipe(),
  };
}
