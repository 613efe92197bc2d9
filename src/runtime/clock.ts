import { binaries } from '../generated/clock.ts';
import { load } from './module.ts';

/** The length of one iteration's dependent chain in wasm/exports/clock.c. */
export const CYCLES_PER_SPIN = 64;

/** Keeps the processor busy for `iterations * CYCLES_PER_SPIN` cycles. */
export function spin(iterations: number): void {
  load<{ spin(iterations: number): number }>('spin', binaries, 'plain').call.spin(iterations);
}
