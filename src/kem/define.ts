import { checkBytes } from '../runtime/arguments.ts';
import { LightKemError } from '../runtime/errors.ts';
import { bestBuild, withBuildProperties } from '../runtime/module.ts';
import type { Build } from '../runtime/types.ts';
import { type KemCore, type KemDefinition, loadKemCore, type Prepared } from './core.ts';
import type { Kem, KemInfo, KemLengths, PreparedKey } from './types.ts';

/** A scheme at one size: all that a KEM is, apart from its hash backend. */
export interface ParameterSet {
  scheme: string;
  category: KemInfo['category'];
  /** The C name of the set. */
  parameters: string;
  lengths: Omit<KemLengths, 'msg' | 'msgRand'>;
}

function createKem(definition: KemDefinition, chosenBuild?: Build): Kem {
  const { name, info, lengths } = definition;
  let loaded: KemCore | undefined;
  const core = (caller: string): KemCore => {
    loaded ??= loadKemCore(caller, definition, chosenBuild ?? bestBuild());
    return loaded;
  };
  const [keygen, encapsulate, decapsulate] = [`${name}.keygen`, `${name}.encapsulate`, `${name}.decapsulate`];

  function checkMsg(msg: unknown): void {
    if (msg !== undefined) checkBytes(encapsulate, 'msg', msg, lengths.msg);
  }

  function checkedDecapsulate(cipherText: Uint8Array, secretKey: Uint8Array, prepared?: Prepared) {
    checkBytes(decapsulate, 'cipherText', cipherText, lengths.cipherText);
    checkBytes(decapsulate, 'secretKey', secretKey, lengths.secretKey);
    return core(decapsulate).decapsulate(decapsulate, cipherText, secretKey, prepared);
  }

  function prepare(publicKey: Uint8Array): PreparedKey {
    const caller = `${name}.prepare`;
    checkBytes(caller, 'publicKey', publicKey, lengths.publicKey);
    let prepared: Prepared | undefined = core(caller).prepare(caller, publicKey);
    const kept = (user: string): Prepared => {
      if (prepared) return prepared;
      throw new LightKemError('INVALID_KEY', `${user}: the prepared key was used after clean()`);
    };
    return Object.freeze<PreparedKey>({
      publicKey: prepared.publicKey.slice(),
      encapsulate(msg) {
        checkMsg(msg);
        const key = kept(encapsulate);
        return core(encapsulate).encapsulate(encapsulate, key.publicKey, msg, key.expanded);
      },
      decapsulate: (cipherText, secretKey) => checkedDecapsulate(cipherText, secretKey, kept(decapsulate)),
      clean() {
        prepared = undefined;
      },
    });
  }

  const kem: Omit<Kem, 'build' | 'withBuild'> = {
    name,
    info,
    lengths,
    keygen(seed) {
      if (seed !== undefined) checkBytes(keygen, 'seed', seed, lengths.seed);
      return core(keygen).keygen(keygen, seed);
    },
    encapsulate(publicKey, msg) {
      checkBytes(encapsulate, 'publicKey', publicKey, lengths.publicKey);
      checkMsg(msg);
      return core(encapsulate).encapsulate(encapsulate, publicKey, msg);
    },
    decapsulate: (cipherText, secretKey) => checkedDecapsulate(cipherText, secretKey),
    getPublicKey(secretKey) {
      const caller = `${name}.getPublicKey`;
      checkBytes(caller, 'secretKey', secretKey, lengths.secretKey);
      return core(caller).getPublicKey(caller, secretKey);
    },
    prepare,
  };
  return withBuildProperties(kem, name, chosenBuild, (build) => createKem(definition, build));
}

/** What each KEM was defined from, by name, for the tools that look inside one. */
export const definitions = /* @__PURE__ */ new Map<string, KemDefinition>();

/** Makes a KEM of a parameter set and a hash backend that `binaries` holds. Nothing is compiled yet. */
export function defineKem(
  name: string,
  { scheme, category, parameters, lengths }: ParameterSet,
  hash: KemInfo['hash'],
  status: KemInfo['status'],
  binaries: KemDefinition['binaries'],
): Kem {
  const definition: KemDefinition = {
    name,
    info: Object.freeze({ scheme, hash, category, status }),
    lengths: Object.freeze({ ...lengths, msg: lengths.sharedSecret, msgRand: lengths.sharedSecret }),
    binaries,
    parameters,
  };
  definitions.set(name, definition);
  return createKem(definition);
}
