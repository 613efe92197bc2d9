import type { CipherSuite, Key, RecipientContext } from 'hpke';
import { destroyKey } from '../hpke/kem.ts';
import { equalBytes, wipe } from '../keys/bytes.ts';
import type { Bytes } from '../runtime/types.ts';
import type { Codec, Emit } from './codec.ts';
import { Collector } from './collector.ts';
import { badMessage, failAs, translate } from './errors.ts';
import {
  CHUNK_BYTES,
  checkHeader,
  chunkAad,
  HEADER_BYTES,
  KEY_CHECK_BYTES,
  keyCheck,
  preambleBytes,
  writeHeader,
} from './format.ts';
import type { SuiteKey } from './key-text.ts';
import { loadSuite } from './suites.ts';

const WRONG_KEY = 'wrong key: the message was sealed to another key, or its first bytes were changed';

async function loadKey(caller: string, key: SuiteKey): Promise<{ suite: CipherSuite; privateKey: Key }> {
  try {
    const suite = await loadSuite(caller, key);
    const invalid = failAs(caller, 'INVALID_KEY', `secretKey is not a valid ${key.kem} key`);
    return { suite, privateKey: await suite.DeserializePrivateKey(key.bytes).catch(invalid) };
  } finally {
    wipe(key.bytes);
  }
}

function chunkFault(index: number, isLast: boolean): string {
  const causes = isLast ? 'changed, cut short or extended' : 'changed or reordered';
  const aad = index === 0 ? ', or aad is not the one that it was sealed with' : '';
  return `chunk ${index + 1} is not authentic: the message was ${causes}${aad}`;
}

/** Emits a chunk only once it is authentic. Wipes `key`. */
export async function startOpener(caller: string, key: SuiteKey, aad: Bytes, emit: Emit): Promise<Codec> {
  const { suite, privateKey } = await loadKey(caller, key);
  const tagBytes = suite.AEAD.Nt;
  const fullChunk = CHUNK_BYTES + tagBytes;
  const collector = new Collector();
  /** The record that comes next: the header, then enc with the key check, then chunks. */
  let next = { size: HEADER_BYTES, read: readHeader };
  let context: RecipientContext | undefined;

  async function readHeader(header: Bytes): Promise<void> {
    checkHeader(caller, header, suite, key);
    next = { size: preambleBytes(suite) - HEADER_BYTES, read: readEncapsulation };
  }

  async function readEncapsulation(record: Bytes): Promise<void> {
    const opened = await suite
      .SetupRecipient(privateKey, record.subarray(0, -KEY_CHECK_BYTES), { info: writeHeader(suite) })
      .catch(failAs(caller, 'AUTHENTICATION_FAILED', WRONG_KEY));
    destroyKey(privateKey);
    if (!equalBytes(await keyCheck(opened), record.subarray(-KEY_CHECK_BYTES)))
      throw badMessage(caller, WRONG_KEY);
    context = opened;
    next = { size: fullChunk, read: (chunk) => readChunk(opened, chunk) };
  }

  async function readChunk(opened: RecipientContext, chunk: Bytes): Promise<void> {
    const [index, isLast] = [opened.seq, chunk.length < fullChunk];
    const plaintext = await opened.Open(chunk, chunkAad(index, isLast, aad)).catch((cause) => {
      throw translate(caller, cause, 'AUTHENTICATION_FAILED', chunkFault(index, isLast));
    });
    emit(plaintext as Bytes);
  }

  return {
    write: (input) =>
      collector.collect(
        input,
        () => next.size,
        (record) => next.read(record),
      ),

    async end() {
      const rest = collector.partial;
      if (context && rest.length >= tagBytes) return readChunk(context, rest);
      if (next.read === readHeader) checkHeader(caller, rest, suite, key);
      throw badMessage(caller, 'the message is cut short: it ends before its last chunk');
    },

    outputLength(length) {
      const chunks = Math.max(length - preambleBytes(suite), 0);
      return Math.floor(chunks / fullChunk) * CHUNK_BYTES + Math.max((chunks % fullChunk) - tagBytes, 0);
    },

    // The collector holds only ciphertext.
    wipe: () => destroyKey(privateKey),
  };
}
