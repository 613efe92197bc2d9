import { allocate, checkBytes, checkLength, checkOptions } from '../runtime/arguments.ts';
import { LightKemError } from '../runtime/errors.ts';
import { type Binaries, bestBuild, withBuildProperties } from '../runtime/module.ts';
import type { Build } from '../runtime/types.ts';
import { type CipherCore, type Context, loadCipherCore } from './core.ts';
import type { Aead, Cipher, CipherOptions } from './types.ts';

/** A nonce may be from 16 bytes up to the key's length, and a tag from `shortestTag` up to it. */
export interface AeadDefinition {
  name: string;
  keyLength: number;
  shortestTag: number;
  binaries: Binaries;
}

const NONCE_LENGTH = 16;
const TAG_LENGTH = 16;

function createCipher(name: string, core: CipherCore, context: Context): Cipher {
  let hasEncrypted = false;
  return {
    encrypt(plaintext) {
      const caller = `${name}.encrypt`;
      checkBytes(caller, 'plaintext', plaintext);
      if (hasEncrypted) {
        const reason = 'a second message would reuse the nonce: make a new cipher with a new nonce';
        throw new LightKemError('INVALID_ARGUMENT', `${caller}: ${reason}`);
      }
      const output = allocate(caller, plaintext.length + context.tagLength);
      hasEncrypted = true;
      core.encrypt(context, plaintext, output);
      return output;
    },

    decrypt(ciphertext) {
      const caller = `${name}.decrypt`;
      const failure = (reason: string) => new LightKemError('AUTHENTICATION_FAILED', `${caller}: ${reason}`);
      const { length } = checkBytes(caller, 'ciphertext', ciphertext);
      if (length < context.tagLength) {
        throw failure(`ciphertext must hold at least its ${context.tagLength}-byte tag, got ${length} bytes`);
      }
      const output = allocate(caller, length - context.tagLength);
      if (core.decrypt(context, ciphertext, output)) return output;
      throw failure(
        'the ciphertext was changed, or the key, nonce, aad or tagLength is not the one it was made with',
      );
    },
  };
}

/** Makes a cipher. Nothing is compiled yet. */
export function defineAead(definition: AeadDefinition, chosenBuild?: Build): Aead {
  const { name, keyLength, shortestTag, binaries } = definition;
  let core: CipherCore | undefined;

  function aead(key: Uint8Array, nonce: Uint8Array, aad?: Uint8Array, options?: CipherOptions): Cipher {
    checkBytes(name, 'key', key, keyLength);
    checkBytes(name, 'nonce', nonce, NONCE_LENGTH, keyLength);
    const { tagLength = TAG_LENGTH } = checkOptions(name, options);
    checkLength(name, 'tagLength', tagLength, shortestTag, keyLength);
    const ownAad = new Uint8Array(aad === undefined ? [] : checkBytes(name, 'aad', aad));
    core ??= loadCipherCore(name, binaries, chosenBuild ?? bestBuild());
    // Copies, so that a caller who counts up its nonce array in place cannot make two ciphers share a nonce.
    const keyAndNonce = new Uint8Array(keyLength + nonce.length);
    keyAndNonce.set(key);
    keyAndNonce.set(nonce, keyLength);
    return createCipher(name, core, { keyAndNonce, nonceLength: nonce.length, aad: ownAad, tagLength });
  }

  const sizes = { keyLength, nonceLength: NONCE_LENGTH, tagLength: TAG_LENGTH };
  return withBuildProperties(Object.assign(aead, sizes), name, chosenBuild, (build) =>
    defineAead(definition, build),
  );
}
