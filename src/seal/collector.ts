import type { Bytes } from '../runtime/types.ts';

/** Gathers input of any chunking into records of a known size, in one buffer that it reuses. */
export class Collector {
  #buffer: Bytes = new Uint8Array();
  #filled = 0;

  /** What has come since the last whole record. */
  get partial(): Bytes {
    return this.#buffer.subarray(0, this.#filled);
  }

  /** Hands `use` each record that `input` completes, valid until it resolves. `size` gives the next one's. */
  async collect(input: Uint8Array, size: () => number, use: (record: Bytes) => Promise<void>): Promise<void> {
    const { length } = input;
    for (let offset = 0; offset < length; ) {
      const wanted = size();
      const count = Math.min(wanted - this.#filled, length - offset);
      this.#reserve(this.#filled + count, wanted);
      this.#buffer.set(new Uint8Array(input.buffer, input.byteOffset + offset, count), this.#filled);
      this.#filled += count;
      offset += count;
      if (this.#filled < wanted) return;
      await use(this.partial);
      this.#filled = 0;
    }
  }

  /** Grows by doubling, so that a short message never pays for a whole chunk. */
  #reserve(needed: number, most: number): void {
    if (needed <= this.#buffer.length) return;
    const larger = new Uint8Array(Math.min(Math.max(needed, 2 * this.#buffer.length), most));
    larger.set(this.partial);
    this.wipe();
    this.#buffer = larger;
  }

  wipe(): void {
    this.#buffer.fill(0);
  }
}
