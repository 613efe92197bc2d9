// Builds images, and runs them under QEMU.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Kem } from '../../src/kem/types.ts';
import { type Board, implementationOf, type Program, type Variant } from './matrix.ts';
import { slugOf, subjectRules, subjectSource } from './subject.ts';
import { BoardError, findTool, type Outcome, runTool } from './tools.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SOURCES = join(ROOT, 'wasm/cortex-m4');

/** Leaves an unchanged file alone, so that make does not build on it again. */
function writeIfChanged(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}

/** A folder of objects and images. Two builds at once each need their own. */
export class Workshop {
  readonly folder: string;

  constructor(folder = join(ROOT, 'build/cortex-m4')) {
    this.folder = folder;
  }

  imagePath(variant: Variant, program: Program, board: Board = 'qemu'): string {
    return join(this.folder, board, slugOf(variant.kem), `${implementationOf(variant)}.${program}.elf`);
  }

  /** Makes a KEM's images buildable. */
  addSubject(kem: Kem, source = subjectSource(kem)): void {
    const subjects = join(this.folder, 'subjects');
    writeIfChanged(join(subjects, `${slugOf(kem)}.mk`), subjectRules(kem));
    writeIfChanged(join(subjects, `${slugOf(kem)}.c`), source);
  }

  async build(images: string[]): Promise<void> {
    const compiler = await runTool('arm-none-eabi-gcc', ['--version']);
    writeIfChanged(join(this.folder, 'compiler.txt'), compiler.stdout); // Every object depends on it.
    // Relative, because make cannot take a path with a space, and the checkout's may have one.
    const fromSources = (path: string): string => relative(SOURCES, path);
    const { succeeded, stderr } = await runTool('make', [
      ...['--silent', '-C', SOURCES, `-j${availableParallelism()}`],
      `CC="${findTool('arm-none-eabi-gcc')}"`,
      `BUILD=${fromSources(this.folder)}`,
      ...images.map(fromSources),
    ]);
    if (!succeeded) throw new BoardError(`The firmware did not build:\n${stderr}`);
  }
}

export interface Emulation {
  /** An STM32 image runs on `netduinoplus2`, which counts nothing. */
  machine?: 'mps2-an386' | 'netduinoplus2';
  args?: string[];
}

export function emulate(
  image: string,
  { machine = 'mps2-an386', args = [] }: Emulation = {},
): Promise<Outcome> {
  const semihosting = ['enable=on,target=native,chardev=host', ...args.map((arg) => `arg=${arg}`)];
  return runTool('qemu-system-arm', [
    ...['-M', machine, '-nic', 'none', '-display', 'none', '-monitor', 'none', '-serial', 'none'],
    ...['-chardev', 'stdio,id=host', '-semihosting-config', semihosting.join()],
    ...['-icount', 'shift=7,sleep=off', '-kernel', image],
  ]);
}
