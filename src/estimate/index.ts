export { type ErrorCode, LightKemError } from '../runtime/errors.ts';
export { type Estimate, estimate } from './estimate.ts';
export type { ParameterSet } from './parameters.ts';
export { presets } from './presets.ts';
export { type Candidate, type SearchResult, search } from './search.ts';
export type { SearchOptions } from './search-options.ts';
