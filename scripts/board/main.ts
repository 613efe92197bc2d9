// `npm run board`. The library that gives the known answers imports src/generated/, so that comes first.
import { inlineWasm } from '../inline-wasm.mjs';
import { BoardError } from './tools.ts';

inlineWasm();
const { runCommand } = await import('./command.ts');

try {
  await runCommand(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof BoardError)) throw error;
  console.error(error.message);
  process.exitCode = error.status;
}
