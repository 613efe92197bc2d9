import { expect, it } from 'vitest';
import { unpack } from '../../web/store/records.ts';
import { planJobs } from '../../web/views/results/import/jobs.ts';
import { readJob } from '../../web/views/results/import/read.ts';

const dropped = (path, text = '') => ({ path, file: new File([text], path) });
const speed = (cycles) => `keypair cycles:\n${cycles}\nencaps cycles:\n2\ndecaps cycles:\n3\nOK KEYS\n`;
const inTree = (scheme, stamp, text) => dropped(`benchmarks/speed/crypto_kem/${scheme}/clean/${stamp}`, text);
const read = (files, knownIds = []) => readJob(planJobs(files)[0], knownIds, () => {});

it('makes one job of a tree and one of each other file, and passes over hidden files', () => {
  const files = [
    inTree('a', 1),
    dropped('x/a.csv'),
    inTree('b', 1),
    dropped('x/.git/HEAD'),
    dropped('x/a.csv'),
  ];
  expect(planJobs(files).map(({ name, files }) => [name, files.length])).toEqual([
    ['benchmarks', 2],
    ['x/a.csv', 1],
    ['x/a.csv', 1],
  ]);
});

it('reads a tree as one run, in any order, and warns of a file that it cannot read', async () => {
  const files = [inTree('a', 1, speed(10)), inTree('a', 2, speed(30)), inTree('b', 1, 'noise')];
  const { file } = await read(files);
  const [run] = unpack(file).runs;
  expect(run.measurements[0]).toMatchObject({ scheme: 'a', operation: 'keygen', value: 20 });
  expect(run.warnings.map(({ message }) => message)).toEqual([expect.stringContaining('/b/clean/1: ')]);
  expect(await read(files.toReversed(), [file.id])).toEqual({ kind: 'known', id: file.id });
});

it('knows a file under another name', async () => {
  const { file } = await read([dropped('a.txt', speed(1))]);
  expect((await read([dropped('b.txt', speed(1))], [file.id])).kind).toBe('known');
  expect((await read([dropped('a.txt', speed(2))], [file.id])).kind).toBe('imported');
});

it('refuses a file over 50 MB without reading it', async () => {
  const file = { size: 50_000_001, slice: () => new Blob(['a,b']), arrayBuffer: () => expect.unreachable() };
  expect(await read([{ path: 'huge.csv', file }])).toEqual({
    kind: 'failed',
    message: expect.stringMatching(/^the file has 50.1 MB/),
  });
});
