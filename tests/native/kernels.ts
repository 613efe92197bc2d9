// A module's arithmetic, compiled with the shipped compiler and flags but with its inner functions exported.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { file, program } from '../support/needs.ts';
import { recipeOf, WASM } from './recipes.ts';

const bash = program('bash', 'apt install bash');
const askToolchain = () =>
  execFileSync(bash.path, ['-c', 'source ../scripts/toolchain.sh; printf %s "$tools"'], {
    cwd: WASM,
  }).toString();

export const clang = file(
  bash.path ? join(askToolchain(), 'emscripten/bin/clang') : '',
  'the pinned toolchain (npm run build:wasm installs it)',
);

const FUNCTIONS = [
  ...['ntt', 'inverse_ntt', 'operand_set', 'inner_product', 'add', 'subtract', 'reduce'],
  ...['encode', 'decode', 'is_reduced', 'compress', 'decompress', 'sample_uniform', 'sample_noise'],
  'multiply_add',
].map((name) => `lk_${name}`);

export function compileKernels(module: string, scratch: string) {
  const { sources, includes, flags } = recipeOf(module);
  const output = join(scratch, module);
  const exported = [...FUNCTIONS, '__heap_base', '__wasm_call_ctors'].map(
    (name) => `-Wl,--export-if-defined=${name}`,
  );
  const target = ['--no-default-config', '--target=wasm32', '-nostdlib', '-mbulk-memory'];
  const link = ['-Wl,--no-entry,--export-dynamic,--initial-memory=1048576', ...exported, '-o', output];
  execFileSync(clang.path, [...target, ...flags, ...includes, ...sources, ...link], { cwd: WASM });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(output)));
  exports.__wasm_call_ctors();
  return exports;
}

/** LK_SLACK of wasm/common/bytes.h. */
const SLACK = 16;
const FENCE = 0xa5;
const FENCE_BYTES = 64;

/** The kernels of one ring as functions from arrays to arrays. A write outside a buffer throws. */
export function kernelsOf(exports, { parameters, n, w, rank }, isSimd: boolean) {
  const { buffer } = exports.memory;
  const memory = new Uint8Array(buffer);

  /** Copies each array in between fences, calls the function with their addresses, and copies them back. */
  function call(name, args, slack = 0) {
    let free = exports.__heap_base.value;
    const placed = args.map((arg) => {
      if (typeof arg === 'number') return { address: arg };
      const address = free + FENCE_BYTES;
      const end = address + arg.byteLength;
      free = (end + FENCE_BYTES + 15) & ~15;
      memory.fill(FENCE, address - FENCE_BYTES, free);
      memory.set(new Uint8Array(arg.buffer, arg.byteOffset, arg.byteLength), address);
      return { arg, address, end };
    });
    const result = exports[`lk_${name}`](exports[parameters].value, ...placed.map(({ address }) => address));
    for (const { arg, address, end } of placed.filter(({ arg }) => arg)) {
      for (let i = 0; i < FENCE_BYTES; i++) {
        if (memory[address - 1 - i] === FENCE && (i < slack || memory[end + i] === FENCE)) continue;
        throw new Error(`lk_${name} wrote outside a buffer`);
      }
      arg.set(new arg.constructor(buffer, address, arg.length));
    }
    return result;
  }

  function written(name, output, rest, slack = 0) {
    call(name, [output, ...rest], slack);
    return output;
  }

  const poly = (values = n) => new Int16Array(values);
  const packed = (name, width, ...rest) =>
    written(name, new Uint8Array((n * width) / 8), rest, isSimd ? SLACK : 0);

  return {
    ntt: (f) => written('ntt', poly(f), []),
    inverseNtt: (f) => written('inverse_ntt', poly(f), []),
    reduce: (f) => written('reduce', poly(f), []),
    add: (f, g) => written('add', poly(f), [poly(g)]),
    subtract: (f, g) => written('subtract', poly(f), [poly(g)]),
    innerProduct(row, vector) {
      // Room for any scheme's lk_operand.
      const operand = written('operand_set', poly(4 * rank * n), [poly(vector)]);
      return written('inner_product', poly(), [poly(row), operand]);
    },
    multiplyAdd: (sum, a, b, first) =>
      written('multiply_add', poly(sum), [poly(a), poly(b), first, a.length]),
    encode: (f) => packed('encode', w, poly(f)),
    decode: (bytes) => written('decode', poly(), [bytes]),
    isReduced: (bytes) => call('is_reduced', [bytes]) === 1,
    compress: (f, d) => packed('compress', d, poly(f), d),
    decompress: (bytes, d) => written('decompress', poly(), [bytes, d]),
    sampleNoise: (bytes, eta) => written('sample_noise', poly(), [bytes, eta]),
    /** Feeds `stream` in pieces until the polynomial is full. */
    sampleUniform(stream, piece) {
      const f = poly();
      const progress = new Uint32Array(3);
      for (let used = 0; progress[0] < n && used + piece <= stream.length; used += piece) {
        call('sample_uniform', [f, progress, stream.slice(used, used + piece), piece]);
      }
      return f;
    },
  };
}
