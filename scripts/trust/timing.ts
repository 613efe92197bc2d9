// npm run check:timing -- [--seconds N]
// A report, not a gate: a noisy machine can hide a leak or mimic one. N is for each experiment and engine.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { serveFolder } from '../../src/cli/server.ts';
import { launchChromium } from '../lib/chromium.ts';
import type { Verdict } from './dudect.ts';

/** V8's two compilers for wasm, each by itself. */
const TIERS = {
  baseline: ['--liftoff', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering'],
  optimising: ['--no-liftoff'],
};

/** Beyond this, a difference is taken as real (Goodwill et al., "A testing methodology for side-channel resistance validation"). */
const THRESHOLD = 4.5;

const BUNDLE = 'experiments.js';
const runFrom = (url: string, seconds: number): string =>
  `import(${JSON.stringify(url)}).then((bundle) => JSON.stringify(bundle.runExperiments(${seconds})))`;

async function writeBundle(outDir: string): Promise<void> {
  const entry = fileURLToPath(new URL('timing-experiments.ts', import.meta.url));
  await build({
    configFile: false,
    logLevel: 'error',
    build: { outDir, lib: { entry, formats: ['es'], fileName: () => BUNDLE } },
  });
  writeFileSync(join(outDir, 'package.json'), '{"type":"module"}');
  writeFileSync(join(outDir, 'index.html'), '<!doctype html>');
}

function inNode(folder: string, flags: string[], seconds: number): Verdict[] {
  const script = `${runFrom(pathToFileURL(join(folder, BUNDLE)).href, seconds)}.then(console.log)`;
  return JSON.parse(execFileSync(process.execPath, [...flags, '--eval', script], { encoding: 'utf8' }));
}

async function inChromium(folder: string, flags: string[], seconds: number): Promise<Verdict[]> {
  const browser = await launchChromium([`--js-flags=${flags.join(' ')}`]);
  const server = await serveFolder(folder, 0); // Its headers isolate the page, which gives the finer timer.
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    return JSON.parse(await page.evaluate(runFrom(`./${BUNDLE}`, seconds)));
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

function report(title: string, verdicts: Verdict[]): void {
  console.log(`\n${title}\n${'|t|'.padStart(8)}${'samples'.padStart(9)}`);
  for (const { name, samples, t } of verdicts) {
    console.log(
      `${t.toFixed(1).padStart(8)}${String(samples).padStart(9)}  ${name}${t > THRESHOLD ? '  DIFFERS' : ''}`,
    );
  }
  if ((verdicts.at(-1)?.t ?? 0) <= THRESHOLD)
    console.log('The control went unseen, so these figures show nothing.');
}

const { values } = parseArgs({ options: { seconds: { type: 'string', default: '5' } } });
const seconds = Number(values.seconds);
if (!(seconds > 0)) {
  console.error(`--seconds must be a positive number, got ${values.seconds}`);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'lightkem-timing-'));
try {
  await writeBundle(folder);
  for (const [tier, flags] of Object.entries(TIERS)) {
    report(`Node ${process.versions.node}, ${tier} compiler`, inNode(folder, flags, seconds));
    report(`Chromium, ${tier} compiler`, await inChromium(folder, flags, seconds));
  }
} finally {
  rmSync(folder, { recursive: true });
}
