// Merges some of the modules that tsc wrote to dist/, and points their importers at the result.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const dist = new URL('../dist/', import.meta.url);

/** Each merged file and its parts: files of dist/, or a package. */
export const MERGED = {
  // What every KEM needs. Node spends most of an import on finding and reading files.
  'runtime/core.js': [
    ...['arguments', 'errors', 'module', 'random'].map((name) => `runtime/${name}.js`),
    ...['core', 'define', 'parameter-sets'].map((name) => `kem/${name}.js`),
  ],
  // One experiment loads this peer, which apps should not have to install.
  'bench/noble.js': ['@noble/post-quantum/ml-kem.js'],
};

/** The imports of a file as tsc writes them, static and dynamic. */
export const IMPORT = /(\bfrom |\bimport\(?\s*)['"]([^'"]+\.js)['"]/g;

const isPackage = (/** @type {string} */ part) => part.startsWith('@');

/**
 * @param {string} merged
 * @param {string[]} parts
 */
async function merge(merged, parts) {
  const file = fileURLToPath(new URL(merged, dist));
  writeFileSync(
    file,
    parts.map((part) => `export * from '${isPackage(part) ? part : `../${part}`}';\n`).join(''),
  );
  await build({ input: file, platform: 'neutral', output: { file } });
  for (const part of parts) if (!isPackage(part)) rmSync(new URL(part, dist));
}

/** @param {string} file */
function redirectImports(file) {
  const folder = posix.dirname(file);
  const text = readFileSync(new URL(file, dist), 'utf8');
  const redirected = text.replace(IMPORT, (statement, keyword, specifier) => {
    const part = isPackage(specifier) ? specifier : posix.join(folder, specifier);
    const merged = Object.entries(MERGED).find(([, parts]) => parts.includes(part))?.[0];
    return merged ? `${keyword}'${posix.relative(folder, merged).replace(/^(?!\.)/, './')}'` : statement;
  });
  if (redirected !== text) writeFileSync(new URL(file, dist), redirected);
}

export async function mergeModules() {
  for (const [merged, parts] of Object.entries(MERGED)) await merge(merged, parts);
  const files = readdirSync(dist, { recursive: true, encoding: 'utf8' }).map((file) =>
    file.replaceAll('\\', '/'),
  );
  for (const file of files) {
    if (file.endsWith('.js') && !/^(web|workerd)\//.test(file) && !(file in MERGED)) redirectImports(file);
  }
}
