import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { knownAnswers } from '../scripts/lib/known-answers.ts';
import { BUILDS } from './support/algorithms.ts';

const folder = new URL('../vectors/', import.meta.url);

it.each(BUILDS)('the %s build gives every answer in vectors/, and each algorithm has a file', (build) => {
  const computed = knownAnswers(build);
  const files = readdirSync(folder).filter((name) => name.endsWith('.json'));
  expect(files.sort()).toEqual([...computed.keys()].sort());
  for (const name of files) {
    expect(computed.get(name), name).toEqual(JSON.parse(readFileSync(new URL(name, folder), 'utf8')));
  }
});
