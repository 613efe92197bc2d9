// Writes src/generated/: the package's version, and each module of wasm/prebuilt/ as base64.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const prebuilt = new URL('../wasm/prebuilt/', import.meta.url);
const generated = new URL('../src/generated/', import.meta.url);

/**
 * Leaves an unchanged file alone, so that a running dev server does not reload.
 * @param {string} name
 * @param {string} text
 */
function write(name, text) {
  const file = new URL(name, generated);
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}

/** @returns {Map<string, { plain: string, simd: string }>} The files of each module, by its name. */
export function listModules() {
  const files = readdirSync(prebuilt);
  const names = files
    .filter((file) => file.endsWith('.plain.wasm'))
    .map((file) => file.slice(0, -'.plain.wasm'.length));
  // A module with nothing to vectorise has only a plain build.
  const simdOf = (/** @type {string} */ name) =>
    `${name}.${files.includes(`${name}.simd.wasm`) ? 'simd' : 'plain'}.wasm`;
  return new Map(names.map((name) => [name, { plain: `${name}.plain.wasm`, simd: simdOf(name) }]));
}

export function inlineWasm() {
  mkdirSync(generated, { recursive: true });
  const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  write('version.ts', `export const VERSION: string = '${version}';\n`);
  const base64 = (/** @type {string} */ file) => readFileSync(new URL(file, prebuilt)).toString('base64');
  for (const [name, { plain, simd }] of listModules()) {
    write(
      `${name}.ts`,
      `import type { Binaries } from '../runtime/module.ts';\n\n` +
        `export const binaries: Binaries = {\n  plain: '${base64(plain)}',\n  simd: '${base64(simd)}',\n};\n`,
    );
  }
}
