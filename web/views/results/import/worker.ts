import { expose } from 'comlink';
import { readJob } from './read.ts';

const api = { readJob };

export type ImportApi = typeof api;

expose(api);
