// Runs the races in each runtime that this machine has.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ISOLATION_HEADERS } from '../../src/cli/headers.ts';
import { serveFolder } from '../../src/cli/server.ts';
import { launchChromium } from '../lib/chromium.ts';
import { findFirefox, launchFirefox } from '../lib/firefox.ts';
import { findProgram } from '../lib/programs.ts';
import { ENTRY_POINTS, folder, heavy } from './bundle.ts';
import type { Samples } from './races.ts';

export interface RuntimeFigures {
  name: string;
  samples: Samples;
}

interface Host {
  name: string;
  /** Evaluates an expression in a new process or page, where nothing is loaded or compiled yet. */
  evaluate(expression: string): Promise<unknown>;
  races: string;
  entryPoints: typeof ENTRY_POINTS;
}

const START_UP_ROUNDS = 15;

async function figuresOf(
  { name, evaluate, races, entryPoints }: Host,
  seconds: number,
): Promise<RuntimeFigures> {
  console.error(`Measuring in ${name}`);
  const samples = (await evaluate(
    `import('${races}').then((races) => races.runRaces(${seconds}))`,
  )) as Samples;
  // Compiled code is cached for the life of a process, so start-up alone takes a new one for each sample.
  for (let round = 0; round < START_UP_ROUNDS; round++) {
    for (const [library, entry] of Object.entries(entryPoints)) {
      const microseconds = await evaluate(`(async () => {
        const start = performance.now();
        (await import('${entry}')).ml_kem768.keygen();
        return 1000 * (performance.now() - start);
      })()`);
      samples[`${library} start`] = [...(samples[`${library} start`] ?? []), microseconds as number];
    }
  }
  return { name, samples };
}

function inNode(executable: string, seconds: number): Promise<RuntimeFigures> {
  const run = (argument: string): string =>
    execFileSync(executable, [argument], {
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
      stdio: ['ignore', 'pipe', 2],
    });
  const app = join(folder, 'app.js'); // Inside the package, so that it finds both libraries by name.
  const host: Host = {
    name: `Node ${Number.parseInt(run('--version').slice(1), 10)}`,
    async evaluate(expression) {
      writeFileSync(app, `const value = await ${expression};\nconsole.log(JSON.stringify(value));\n`);
      return JSON.parse(run(app));
    },
    races: pathToFileURL(join(folder, 'races.js')).href,
    entryPoints: ENTRY_POINTS,
  };
  return figuresOf(host, seconds);
}

interface Browser {
  version(): string | Promise<string>;
  newPage(): Promise<{
    goto(url: string): Promise<unknown>;
    evaluate(expression: string): Promise<unknown>;
    close(): Promise<void>;
  }>;
  close(): Promise<void>;
}

async function inBrowser(name: string, browser: Browser, seconds: number): Promise<RuntimeFigures> {
  const server = await serveFolder(folder, 0, ISOLATION_HEADERS);
  async function evaluate(expression: string): Promise<unknown> {
    const page = await browser.newPage();
    await page.goto(server.url);
    return page.evaluate(expression).finally(() => page.close());
  }
  try {
    const host: Host = {
      name: `${name} ${/\d+/.exec(await browser.version())}`,
      evaluate,
      races: `${server.url}races.js`,
      entryPoints: { lightkem: `${server.url}lightkem.js`, noble: `${server.url}noble.js` },
    };
    return await figuresOf(host, seconds);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Each measures its runtime, or gives the command that installs it. */
export const RUNTIMES: Record<string, (seconds: number) => Promise<RuntimeFigures | string>> = {
  node: (seconds) => inNode(process.execPath, seconds),
  'current-node': (seconds) => inNode(join(heavy, 'node_modules/.bin/node'), seconds),
  chromium: async (seconds) =>
    findProgram('chromium') ? inBrowser('Chromium', await launchChromium(), seconds) : 'apt install chromium',
  firefox: async (seconds) =>
    findFirefox() ? inBrowser('Firefox', await launchFirefox(), seconds) : 'apt install firefox-esr',
};
