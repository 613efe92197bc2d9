import { allocate, checkBytes, checkLength, checkOptions } from '../runtime/arguments.ts';
import { LightKemError } from '../runtime/errors.ts';
import { type Binaries, bestBuild, withBuildProperties } from '../runtime/module.ts';
import type { Build, Bytes } from '../runtime/types.ts';
import { type HashCore, loadHashCore } from './core.ts';
import { SpongeHasher } from './hasher.ts';
import type { CxofOptions, Hash, Xof } from './types.ts';

export interface HashDefinition {
  name: string;
  outputLen: number;
  blockLen: number;
  binaries: Binaries;
  /** Checks a customization string, and makes of it the blocks that precede the input. */
  customize?: (caller: string, customization: unknown) => Uint8Array;
}

function createHash(definition: HashDefinition, extendable: boolean, chosenBuild?: Build): Xof<CxofOptions> {
  const { name, outputLen, blockLen, binaries, customize } = definition;
  let loaded: HashCore | undefined;
  const core = (): HashCore => {
    loaded ??= loadHashCore(name, binaries, chosenBuild ?? bestBuild());
    return loaded;
  };

  // An option that cannot apply is refused: ignoring it would give a wrong answer silently.
  function settings(options: CxofOptions | undefined): { length: number; prefix?: Uint8Array } {
    const isMapIndex = !extendable && typeof options === 'number'; // From inputs.map(sha3_256).
    const { dkLen = outputLen, customization } = checkOptions(name, isMapIndex ? undefined : options);
    if (customization !== undefined && !customize) {
      throw new LightKemError(
        'INVALID_ARGUMENT',
        `${name}: takes no customization, which only ascon_cxof128 does`,
      );
    }
    const length = extendable
      ? checkLength(name, 'dkLen', dkLen)
      : checkLength(name, 'dkLen', dkLen, outputLen, outputLen);
    return { length, prefix: customize?.(name, customization) };
  }

  function digest(data: Uint8Array, options?: CxofOptions): Bytes {
    checkBytes(name, 'data', data);
    const { length, prefix } = settings(options);
    const output = allocate(name, length);
    core().digest(prefix, data, output);
    return output;
  }

  function create(options?: CxofOptions): SpongeHasher {
    const { length, prefix } = settings(options);
    const hasher = new SpongeHasher(
      { name, core: core(), outputLen: length, blockLen, extendable },
      core().start(),
    );
    return prefix ? hasher.update(prefix) : hasher;
  }

  return withBuildProperties(
    Object.assign(digest, { outputLen, blockLen, create }),
    name,
    chosenBuild,
    (build) => createHash(definition, extendable, build),
  );
}

/** Makes a fixed-length hash. Nothing is compiled yet. */
export const defineHash = (definition: HashDefinition): Hash => createHash(definition, false);

/** Makes an extendable-output function. Nothing is compiled yet. */
export const defineXof = (definition: HashDefinition): Xof<CxofOptions> => createHash(definition, true);
