// Requires of a parser that any input gives a value or a LightKemError, quickly.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { LightKemError } from '../../src/runtime/errors.ts';
import { mutantsOf } from './mutations.ts';

export const inTests = (path: string): URL => new URL(`../../tests/${path}`, import.meta.url);
export const fixture = (path: string): Buffer => readFileSync(inTests(path));

export interface Target {
  /** Valid inputs to start from. */
  seeds: (Uint8Array | string)[];
  /** Parses, and then uses the value as the product would. Throws a plain error if the value is unsound. */
  parse(input: Buffer): unknown;
}

export interface Outcome {
  accepted: number;
  refused: number;
  /** The smallest input found that breaks the rule, and how. */
  finding?: { input: Buffer; error: unknown };
}

/** Of processor time, so that a loaded machine does not count against a parser. */
const SLOW_SECONDS = 2;

export const processorSeconds = (): number => process.cpuUsage().user / 1e6;

/** Whether the parser accepted the input. Throws if it broke the rule. */
export async function attempt(target: Target, input: Buffer): Promise<boolean> {
  const start = processorSeconds();
  let accepted = true;
  try {
    await target.parse(input);
  } catch (error) {
    if (!(error instanceof LightKemError)) throw error;
    accepted = false;
  }
  const seconds = processorSeconds() - start;
  if (seconds > SLOW_SECONDS) throw new Error(`${input.length} bytes took ${seconds.toFixed(1)} s`);
  return accepted;
}

export async function fuzz(target: Target, parameters: fc.Parameters<[Buffer]>): Promise<Outcome> {
  const counts = { accepted: 0, refused: 0 };
  const property = fc.asyncProperty(mutantsOf(target.seeds), async (input) => {
    counts[(await attempt(target, input)) ? 'accepted' : 'refused']++;
  });
  const { counterexample, errorInstance } = await fc.check(property, parameters);
  return counterexample ? { ...counts, finding: { input: counterexample[0], error: errorInstance } } : counts;
}
