// An instrumented copy of a module, and what can be seen of one call to it.
import { instrument } from './instrument.ts';
import { toBinary } from './wat.ts';

/** The stack is the start of memory, and grows down from here (wasm/Makefile). */
export const STACK_BYTES = 128 * 1024;
export const PAINT = 0xa5;

const { Instance, Module } = WebAssembly;

/** Pairs of a site and a value. One buffer serves all modules, since one runs at a time. */
const events = new Int32Array(2 ** 24);

/** Bytes that a call derives from a secret although they are public, and what to put in their place. */
export interface Pin {
  derived: Uint8Array;
  fixed: Uint8Array;
}

export class ObservedModule {
  readonly exports;
  readonly memory: Buffer;
  readonly #lines: string[];
  #atRest: Buffer;
  #length = 0;
  #pin: Pin | undefined;

  constructor(text: string) {
    this.#lines = text.split('\n');
    const report = (value, site) => {
      if (this.#pin) this.#applyPin();
      events[this.#length++] = site;
      events[this.#length++] = value;
    };
    this.exports = new Instance(new Module(toBinary(instrument(text))), { trace: { report } }).exports;
    this.memory = Buffer.from(this.exports.memory.buffer);
    this.exports._initialize?.();
    this.#atRest = Buffer.from(this.memory).fill(PAINT, 0, STACK_BYTES);
  }

  /** Looks beside the last few addresses, so that the bytes are replaced as soon as they are whole. */
  #applyPin() {
    const { derived, fixed } = this.#pin;
    for (let i = this.#length - 1; i > 0 && i > this.#length - 8; i -= 2) {
      const start = Math.max(events[i] - derived.length, 0);
      const found = this.memory.subarray(start, start + 3 * derived.length).indexOf(derived);
      if (found < 0) continue;
      this.memory.set(fixed, start + found);
      this.#pin = undefined;
      return;
    }
  }

  /** Runs `call` on memory as it was after loading, with the stack painted. */
  observe(call: () => unknown, pin?: Pin) {
    this.memory.set(this.#atRest);
    this.#length = 0;
    this.#pin = pin;
    const result = call();
    if (this.#pin) throw new Error('The bytes to pin never appeared in memory');
    if (this.#length > events.length) throw new Error('The trace is longer than its buffer');
    return { result, trace: events.slice(0, this.#length), memory: Buffer.from(this.memory) };
  }

  /** Names the instruction where two traces part, if they do. */
  divergence(a: Int32Array, b: Int32Array) {
    if (Buffer.from(a.buffer).equals(Buffer.from(b.buffer))) return undefined;
    const index = a.findIndex((entry, i) => entry !== b[i]);
    if (index < 0) return 'one trace is longer';
    const site = a[index & ~1];
    return `${this.#lines[site].trim()} (line ${site + 1} of wasm2wat --generate-names)`;
  }
}
