// The parsers of keys and sealed messages, for the fuzzer.
import assert from 'node:assert/strict';
import { ml_kem512, ml_kem768, ml_kem1024 } from '../../src/index.ts';
import { exportPublicKey, exportSecretKey, importKey } from '../../src/keys/index.ts';
import { open, seal } from '../../src/seal/index.ts';
import { readKey, writeKey } from '../../src/seal/key-text.ts';
import { KEMS, type SuiteNames } from '../../src/seal/suites.ts';
import { fixture, type Target } from './fuzzer.ts';

const FORMS = ['seed', 'expanded', 'both'] as const;
const pairs = [ml_kem512, ml_kem768, ml_kem1024].map((kem) => ({
  kem,
  ...kem.keygen(new Uint8Array(64).fill(7)),
}));

/** A key that was accepted must be one that the KEM accepts. */
function importAndUse(input: Uint8Array | string): void {
  const { kem, publicKey, secretKey, seed } = importKey(input);
  assert.doesNotThrow(() => kem.encapsulate(publicKey));
  if (secretKey) assert.doesNotThrow(() => assert.deepEqual(kem.getPublicKey(secretKey), publicKey));
  if (seed) assert.deepEqual(kem.keygen(seed).secretKey, secretKey);
}

const keyFiles: Record<string, Target> = {
  'key/der': {
    seeds: pairs.flatMap(({ kem, publicKey, seed }) => [
      exportPublicKey(kem, publicKey, 'spki'),
      ...FORMS.map((form) => exportSecretKey(kem, seed, 'pkcs8', { form })),
    ]),
    parse: importAndUse,
  },
  'key/pem': {
    seeds: pairs.flatMap(({ kem, publicKey, seed }) => [
      exportPublicKey(kem, publicKey, 'pem') + exportSecretKey(kem, seed, 'pem'),
      ...FORMS.map((form) => exportSecretKey(kem, seed, 'pem', { form })),
    ]),
    parse: (input) => importAndUse(input.toString()),
  },
  'key/jwk': {
    seeds: pairs
      .flatMap(({ kem, publicKey, seed }) => [
        exportPublicKey(kem, publicKey, 'jwk'),
        exportSecretKey(kem, seed, 'jwk'),
      ])
      .map((jwk) => JSON.stringify(jwk, null, 1)),
    parse: importAndUse,
  },
};

type Frozen = SuiteNames & Record<'publicKey' | 'secretKey' | 'aad' | 'sealed', string>;

function sealTargets(frozen: Frozen): Record<string, Target> {
  const { publicKey, secretKey } = frozen;
  const sealed = Buffer.from(frozen.sealed, 'base64');
  const options = { aad: Buffer.from(frozen.aad) };
  const sealOrOpen = (key: string) =>
    key.includes('public') ? seal(key, sealed) : open(key, sealed, options);
  return {
    [`seal/${frozen.kem}/message`]: {
      seeds: [sealed],
      async parse(input) {
        await open(secretKey, input, options);
        assert(input.equals(sealed), 'a changed message was opened');
      },
    },
    [`seal/${frozen.kem}/key-text`]: {
      seeds: [publicKey, secretKey],
      parse: (input) => sealOrOpen(input.toString()),
    },
    // The checksum stops nearly every change to a key's text, so these are made under it.
    [`seal/${frozen.kem}/key-bytes`]: {
      seeds: [readKey('fuzz', 'public', publicKey).bytes, readKey('fuzz', 'secret', secretKey).bytes],
      parse: (input) => sealOrOpen(writeKey(input.length > 200 ? 'public' : 'secret', frozen, input)),
    },
  };
}

/** Of the frozen messages, one for every KEM, with the ciphers in turn. */
export function keyTargets(): Record<string, Target> {
  const all: Frozen[] = JSON.parse(fixture('seal/fixtures/v1.json').toString());
  const chosen = Object.keys(KEMS).map((name, i) => {
    const suites = all.filter(({ kem }) => kem === name);
    return suites[i % suites.length] as Frozen;
  });
  return Object.assign({}, keyFiles, ...chosen.map(sealTargets));
}
