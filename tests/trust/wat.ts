// The shipped modules, and wabt to turn them into text and back.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { program } from '../support/needs.ts';

export const wabt = [program('wasm2wat', 'apt install wabt'), program('wat2wasm', 'apt install wabt')];

const PREBUILT = join(import.meta.dirname, '../../wasm/prebuilt');

/** The bytes of each file in wasm/prebuilt/, by its name. */
export const shipped = new Map(
  readdirSync(PREBUILT).map((file) => [file, readFileSync(join(PREBUILT, file))]),
);

/** The name of a module that the library holds. */
export function fileOf(binary: Uint8Array) {
  const [file] = [...shipped].find(([, bytes]) => bytes.equals(binary)) ?? [];
  if (!file) throw new Error('src/generated/ does not match wasm/prebuilt/: run npm run build');
  return file;
}

/** The clock and the benchmark probes never see a user's secret. */
export const handlesSecrets = (file: string) => !/^(clock|probe)/.test(file);

const convert = (tool, input, ...flags) =>
  execFileSync(tool.path, ['-', ...flags], { input, maxBuffer: 2 ** 26 });

/** One instruction a line. Everything is named, so that adding an import renumbers nothing. */
export const toText = (binary: Uint8Array) => convert(wabt[0], binary, '--generate-names').toString();
export const toBinary = (text: string) => convert(wabt[1], text, '--output=-');

export const mnemonicOf = (line: string) => /^\s*([a-z][\w.]*)/.exec(line)?.[1] ?? '';
