import { getKem, kems } from '../kem/catalogue.ts';
import type { Kem } from '../kem/types.ts';
import type { Run } from '../results/model.ts';
import { LightKemError } from '../runtime/errors.ts';
import { bestBuild } from '../runtime/module.ts';
import type { Build } from '../runtime/types.ts';
import { measure } from './engine.ts';
import { kemCandidate } from './kem-candidate.ts';
import type { MeasureOptions } from './options.ts';

/** What to measure, and how. */
export interface KemBenchOptions extends MeasureOptions {
  /** Names from the catalogue. By default, ML-KEM-512 on every hash backend. */
  kems?: readonly string[];
  /** By default, each that this runtime can run. */
  builds?: readonly Build[];
}

/** The scheme that has the most hash backends to compare. */
export const DEFAULT_SCHEME = 'ML-KEM-512';

/** Every build, the preferred one first. */
export const BUILDS: readonly Build[] = ['simd', 'plain'];

const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

/** The catalogue's schemes. */
export const SCHEMES = distinct(kems.map(({ info }) => info.scheme));

/** The catalogue's hash backends. */
export const HASHES = distinct(kems.map(({ info }) => info.hash));

/** The builds that this runtime can run. */
export const availableBuilds = (): Build[] => BUILDS.slice(BUILDS.indexOf(bestBuild()));

/** The catalogue's KEMs of these schemes on these hash backends. */
export const selectKems = (schemes: readonly string[], hashes: readonly string[] = HASHES): Kem[] =>
  kems.filter(({ info }) => schemes.includes(info.scheme) && hashes.includes(info.hash));

/** Measures keygen, encaps and decaps of KEMs from the catalogue, through their public API. */
export async function benchKems(options: KemBenchOptions = {}): Promise<Run> {
  const { kems: names = selectKems([DEFAULT_SCHEME]).map(({ name }) => name), builds = availableBuilds() } =
    options;
  for (const [name, list] of Object.entries({ kems: names, builds })) {
    if (Array.isArray(list) && list.length > 0) continue;
    throw new LightKemError('INVALID_ARGUMENT', `benchKems: ${name} must be a list of one or more names`);
  }
  const chosen = distinct(names.map((name) => getKem(name)));
  const candidates = distinct(builds).flatMap((build) =>
    chosen.map((kem) => kemCandidate(kem.withBuild(build))),
  );
  const schemes = distinct(chosen.map(({ info }) => info.scheme));
  const label = options.label ?? (schemes.length > 3 ? `${schemes.length} schemes` : schemes.join(', '));
  return measure(candidates, { ...options, label });
}
