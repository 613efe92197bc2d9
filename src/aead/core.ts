import { type Binaries, load } from '../runtime/module.ts';
import type { Build } from '../runtime/types.ts';
import { WINDOW_BYTES, windowOf } from '../runtime/window.ts';

/** All of a message but its text. */
export interface Context {
  /** key || nonce */
  keyAndNonce: Uint8Array;
  nonceLength: number;
  aad: Uint8Array;
  tagLength: number;
}

/** One cipher in one running module. It takes arguments that are checked already. */
export interface CipherCore {
  /** Writes ciphertext || tag. */
  encrypt(context: Context, plaintext: Uint8Array, output: Uint8Array): void;
  /** Writes the plaintext and returns true, or leaves zeros and returns false. */
  decrypt(context: Context, ciphertext: Uint8Array, output: Uint8Array): boolean;
}

/** The functions of wasm/exports/aead.c. */
interface Functions {
  start(cipher: number, nonceLength: number, tagLength: number): void;
  absorb(length: number): void;
  end_data(): void;
  encrypt(length: number): void;
  decrypt(length: number): void;
  finish(): void;
  verify(): number;
  wipe(length: number): void;
}

/** `name` is the cipher's export name, and with `lk_` its C name. */
export function loadCipherCore(name: string, binaries: Binaries, build: Build): CipherCore {
  const instance = load<Functions>(name, binaries, build);
  const { call } = instance;
  const { put, take, feed, transform } = windowOf(instance);
  const cipher = instance.addressOf(`lk_${name}`);

  function begin({ keyAndNonce, nonceLength, aad, tagLength }: Context): void {
    put(keyAndNonce, 0, keyAndNonce.length);
    call.start(cipher, nonceLength, tagLength);
    feed(aad, call.absorb);
    call.end_data();
  }

  function wipe({ keyAndNonce, aad }: Context, text: Uint8Array): void {
    call.wipe(Math.min(Math.max(keyAndNonce.length, aad.length, text.length), WINDOW_BYTES));
  }

  return {
    encrypt(context, plaintext, output) {
      try {
        begin(context);
        transform(plaintext, output, call.encrypt);
        call.finish();
        take(output, plaintext.length, context.tagLength);
      } finally {
        wipe(context, output);
      }
    },

    decrypt(context, ciphertext, output) {
      let authentic = false;
      try {
        begin(context);
        transform(ciphertext.subarray(0, output.length), output, call.decrypt);
        put(ciphertext, output.length, context.tagLength);
        authentic = call.verify() !== 0;
        return authentic;
      } finally {
        wipe(context, ciphertext);
        if (!authentic) output.fill(0);
      }
    },
  };
}
