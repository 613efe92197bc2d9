// The portable C, built for this machine with one set of flags, and run on cases.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { program } from '../support/needs.ts';
import type { Case } from './cases.ts';
import type { Form } from './forms.ts';
import { make, type Recipe, recipeOf, WASM } from './recipes.ts';

export const gcc = program('gcc', 'apt install gcc');
export const valgrind = program('valgrind', 'apt install valgrind');

/** The sanitizers' builds need Valgrind's header too. */
export const nativeTools = [make, gcc, valgrind];

const here = (file: string) => join(import.meta.dirname, file);

// Older Valgrinds cannot read DWARF 5. Each library binds to its own functions, as a program would.
const FLAGS = [
  '-std=c11',
  '-gdwarf-4',
  '-fPIC',
  '-fno-semantic-interposition',
  '-include',
  here('declassify.h'),
];

export interface RunOptions {
  /** A command to run the harness under. */
  launcher?: string[];
  form?: Form;
  /** The mistake that faults.c is to make. */
  fault?: string;
}

export class NativeBuild {
  readonly #folder: string;
  readonly #flags: string[];
  readonly #made = new Map<string, string>();

  constructor(scratch: string, flags: string[]) {
    this.#folder = mkdtempSync(join(scratch, 'build-'));
    this.#flags = [...FLAGS, ...flags];
  }

  /** Runs the compiler, once for each set of arguments, and returns the file that it wrote. */
  #make(...args: string[]) {
    const key = args.join(' ');
    if (!this.#made.has(key)) {
      const output = join(this.#folder, `${this.#made.size}.o`);
      execFileSync(gcc.path, [...this.#flags, ...args, '-o', output], { cwd: WASM });
      this.#made.set(key, output);
    }
    return this.#made.get(key);
  }

  #library({ kind, sources, includes }: Recipe, isFaulty: boolean) {
    const files = [...sources, here(`drive_${kind}.c`), ...(isFaulty ? [here('faults.c')] : [])];
    // The sponges know nothing of the scheme, so one object serves all.
    const includesOf = (file) =>
      /^(sponge|common|backend)\//.test(file)
        ? includes.filter((flag) => /^-I(\.|sponge)/.test(flag))
        : includes;
    const objects = files.map((file) => this.#make('-c', ...includesOf(file), file));
    const wrap = isFaulty ? ['-Wl,--wrap=lk_sponge_absorb'] : [];
    return this.#make('-shared', '-Wl,-Bsymbolic', ...wrap, ...objects);
  }

  run(cases: Case[], { launcher = [], form = (recipe) => recipe, fault }: RunOptions = {}) {
    const libraryOf = (each) => this.#library(form(recipeOf(each.module), each), fault !== undefined);
    const input = cases.map((each) => `${libraryOf(each)} ${each.input.join(' ')}\n`).join('');
    const [command, ...args] = [...launcher, this.#make('-rdynamic', '-I.', here('harness.c'), '-ldl')];
    // LeakSanitizer needs ptrace, which containers often forbid, and the cores have no heap.
    const env = { ...process.env, FAULT: fault, ASAN_OPTIONS: 'detect_leaks=0' };
    return spawnSync(command, args, { input, env, encoding: 'utf8', maxBuffer: 2 ** 26 });
  }

  /** Requires the right answers, and not a word from the tool. */
  expectClean(cases: Case[], options?: RunOptions) {
    const { status, stdout, stderr } = this.run(cases, options);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const lines = stdout.trimEnd().split('\n');
    expect(lines).toHaveLength(cases.length);
    for (const [i, { algorithm, output }] of cases.entries()) {
      expect(lines[i].trim().split(' '), algorithm).toEqual(output.map(String));
    }
  }
}
