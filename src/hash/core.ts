import { type Binaries, load } from '../runtime/module.ts';
import type { Build, Bytes } from '../runtime/types.ts';
import { WINDOW_BYTES, windowOf } from '../runtime/window.ts';

/** One hash function in one running module. A `state` is a sponge that JavaScript keeps between calls. */
export interface HashCore {
  digest(prefix: Uint8Array | undefined, data: Uint8Array, output: Uint8Array): void;
  start(): Bytes;
  absorb(state: Bytes, data: Uint8Array): void;
  /** `first` ends the input. */
  squeeze(state: Bytes, output: Uint8Array, first: boolean): void;
}

/** The functions of wasm/exports/hash.c. */
interface Functions {
  sponge_bytes(): number;
  start(hash: number): void;
  absorb(length: number): void;
  pad(): void;
  squeeze(length: number): void;
  wipe(length: number): void;
}

/** `name` is the function's export name, and with `lk_` its C name. */
export function loadHashCore(name: string, binaries: Binaries, build: Build): HashCore {
  const instance = load<Functions>(name, binaries, build);
  const { start, absorb, pad, squeeze, wipe, sponge_bytes } = instance.call;
  const { feed, drain } = windowOf(instance);
  const hash = instance.addressOf(`lk_${name}`);
  const spongeAt = instance.addressOf('sponge');
  const sponge = instance.memory.subarray(spongeAt, spongeAt + sponge_bytes());
  const wipeFor = (longest: number): void => wipe(Math.min(longest, WINDOW_BYTES));

  return {
    digest(prefix, data, output) {
      try {
        start(hash);
        if (prefix) feed(prefix, absorb);
        feed(data, absorb);
        pad();
        drain(output, squeeze);
      } finally {
        wipeFor(Math.max(prefix?.length ?? 0, data.length, output.length));
      }
    },

    start() {
      start(hash);
      return sponge.slice();
    },

    absorb(state, data) {
      try {
        sponge.set(state);
        feed(data, absorb);
        state.set(sponge);
      } finally {
        wipeFor(data.length);
      }
    },

    squeeze(state, output, first) {
      try {
        sponge.set(state);
        if (first) pad();
        drain(output, squeeze);
        state.set(sponge);
      } finally {
        wipeFor(output.length);
      }
    },
  };
}
