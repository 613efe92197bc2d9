// The outside programs that build and run firmware.
import { execFile } from 'node:child_process';
import { isAbsolute } from 'node:path';
import { findProgram } from '../lib/programs.ts';

/** A failure that its message explains in full. `status` is the exit status: 2 for bad usage. */
export class BoardError extends Error {
  readonly status: number;

  constructor(message: string, status = 1) {
    super(message);
    this.status = status;
  }
}

const GCC_INSTALL =
  '`apt install gcc-arm-none-eabi libnewlib-arm-none-eabi` or `brew install --cask gcc-arm-embedded`';

/** How to install each tool. */
export const TOOLS = {
  make: '`apt install make` or `xcode-select --install`',
  'arm-none-eabi-gcc': GCC_INSTALL,
  'arm-none-eabi-objdump': GCC_INSTALL,
  'qemu-system-arm': '`apt install qemu-system-arm` or `brew install qemu`',
} as const;

export type Tool = keyof typeof TOOLS;

export function findTool(tool: Tool): string {
  const path = findProgram(tool);
  if (path) return path;
  throw new BoardError(`${tool} is not on PATH. Install it with ${TOOLS[tool]}.`);
}

export interface Outcome {
  succeeded: boolean;
  stdout: string;
  stderr: string;
}

/** Long enough for a whole build on a busy machine. It only ends firmware that hangs. */
const TIMEOUT_MS = 900_000;

export function runTool(tool: Tool, args: string[]): Promise<Outcome> {
  const path = findTool(tool);
  return new Promise((resolve) => {
    const child = execFile(path, args, { timeout: TIMEOUT_MS, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ succeeded: !error, stdout, stderr: stderr || (error?.killed ? 'It timed out.' : '') }),
    );
    child.stdin?.end();
  });
}

/** Debian's compiler installs without a C library, and then fails only when it links. */
export async function checkCompiler(): Promise<void> {
  const { stdout } = await runTool('arm-none-eabi-gcc', ['-print-file-name=libc.a']);
  if (isAbsolute(stdout.trim())) return;
  throw new BoardError(`arm-none-eabi-gcc has no C library. Install one with ${GCC_INSTALL}.`);
}
