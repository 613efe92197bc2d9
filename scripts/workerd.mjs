// Writes dist/workerd/: the library again, importing its .wasm files, since workerd forbids compiling bytes.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { listModules, prebuilt, writeIfChanged } from './inline-wasm.mjs';
import { IMPORT } from './merge-modules.mjs';

const root = new URL('..', import.meta.url);

/** @param {{ plain: string, simd: string }} files */
const importingModule = ({ plain, simd }) =>
  `import plain from './${plain}';\nimport simd from './${simd}';\n\nexport const binaries = { plain, simd };\n`;

/**
 * Copies only what the `workerd` entries of package.json reach.
 * @returns {Set<string>} The files, relative to dist/workerd/.
 */
export function buildWorkerd() {
  const { exports } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  const entries = Object.values(exports).flatMap((entry) => entry.workerd ?? []);
  const files = new Set(entries.map((entry) => posix.relative('dist/workerd', entry)));
  const modules = listModules();

  /** @param {string} file */
  function contentOf(file) {
    if (file.endsWith('.wasm')) return readFileSync(new URL(posix.basename(file), prebuilt));
    const module = modules.get(/^generated\/(.*)\.js$/.exec(file)?.[1] ?? '');
    if (module) {
      for (const wasm of Object.values(module)) files.add(`generated/${wasm}`);
      return importingModule(module);
    }
    const text = readFileSync(new URL(`dist/${file}`, root), 'utf8');
    for (const [, , path = ''] of text.matchAll(IMPORT)) {
      if (path.startsWith('.')) files.add(posix.join(posix.dirname(file), path));
    }
    return text;
  }

  // The loop also visits what is added on the way.
  for (const file of files) writeIfChanged(new URL(`dist/workerd/${file}`, root), contentOf(file));
  return files;
}
