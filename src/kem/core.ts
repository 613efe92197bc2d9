import { LightKemError } from '../runtime/errors.ts';
import { type Binaries, load } from '../runtime/module.ts';
import { fillRandom } from '../runtime/random.ts';
import type { Build, Bytes } from '../runtime/types.ts';
import type { Encapsulation, KemInfo, KemLengths, KeyPair } from './types.ts';

/** A catalogue entry. */
export interface KemDefinition {
  name: string;
  info: KemInfo;
  lengths: KemLengths;
  binaries: Binaries;
  /** The C name of the parameter set. That of the backend follows from `info.hash`. */
  parameters: string;
}

/** One KEM in one running module. It takes arguments that are checked already; `caller` is for errors. */
export interface KemCore {
  keygen(caller: string, seed?: Uint8Array): KeyPair;
  encapsulate(caller: string, publicKey: Uint8Array, msg?: Uint8Array, prepared?: Bytes): Encapsulation;
  decapsulate(caller: string, cipherText: Uint8Array, secretKey: Uint8Array, prepared?: Prepared): Bytes;
  getPublicKey(caller: string, secretKey: Uint8Array): Bytes;
  prepare(caller: string, publicKey: Uint8Array): Prepared;
}

/** A public key and what the module made of it. */
export interface Prepared {
  publicKey: Bytes;
  expanded: Bytes;
}

/** The functions of wasm/exports/kem.c. An operation returns an lk_status. */
type Operation = (parameters: number, backend: number) => number;
interface Functions {
  keygen: Operation;
  encaps: Operation;
  decaps: Operation;
  check_secret_key: Operation;
  prepare: Operation;
  encaps_prepared: Operation;
  decaps_prepared: Operation;
  prepared_bytes(parameters: number): number;
  wipe(): void;
}

/** By lk_status, less one. */
const KEY_FAULTS = [
  'publicKey must have every coefficient below the modulus, got one that is not reduced',
  'secretKey must hold the hash of its public key, got one that is damaged or from another scheme',
  'secretKey must belong to the prepared public key, got one for another key',
];

export function loadKemCore(owner: string, definition: KemDefinition, build: Build): KemCore {
  const { lengths } = definition;
  const { call, memory, addressOf } = load<Functions>(owner, definition.binaries, build);
  const parameters = addressOf(definition.parameters);
  const backend = addressOf(`lk_backend_${definition.info.hash.replaceAll('-', '_')}`);
  const view = (name: string, length: number): Bytes =>
    memory.subarray(addressOf(name), addressOf(name) + length);
  const io = {
    publicKey: view('public_key', lengths.publicKey),
    secretKey: view('secret_key', lengths.secretKey),
    cipherText: view('cipher_text', lengths.cipherText),
    sharedSecret: view('shared_secret', lengths.sharedSecret),
    seed: view('randomness', lengths.seed),
    msg: view('randomness', lengths.msg),
    expanded: view('prepared', call.prepared_bytes(parameters)),
  };

  function run(caller: string, operation: Operation): void {
    const status = operation(parameters, backend);
    if (status) throw new LightKemError('INVALID_KEY', `${caller}: ${KEY_FAULTS[status - 1]}`);
  }

  return {
    keygen(caller, seed) {
      try {
        if (seed) io.seed.set(seed);
        else fillRandom(caller, io.seed);
        call.keygen(parameters, backend);
        return { publicKey: io.publicKey.slice(), secretKey: io.secretKey.slice(), seed: io.seed.slice() };
      } finally {
        call.wipe();
      }
    },

    encapsulate(caller, publicKey, msg, expanded) {
      try {
        if (msg) io.msg.set(msg);
        else fillRandom(caller, io.msg);
        io.publicKey.set(publicKey);
        if (expanded) io.expanded.set(expanded);
        run(caller, expanded ? call.encaps_prepared : call.encaps);
        return { cipherText: io.cipherText.slice(), sharedSecret: io.sharedSecret.slice() };
      } finally {
        call.wipe();
      }
    },

    decapsulate(caller, cipherText, secretKey, prepared) {
      try {
        io.cipherText.set(cipherText);
        io.secretKey.set(secretKey);
        if (prepared) {
          io.publicKey.set(prepared.publicKey);
          io.expanded.set(prepared.expanded);
        }
        run(caller, prepared ? call.decaps_prepared : call.decaps);
        return io.sharedSecret.slice();
      } finally {
        call.wipe();
      }
    },

    getPublicKey(caller, secretKey) {
      try {
        io.secretKey.set(secretKey);
        run(caller, call.check_secret_key);
        // The public key is followed by its hash and z, each as long as a shared secret.
        const end = lengths.secretKey - 2 * lengths.sharedSecret;
        return io.secretKey.slice(end - lengths.publicKey, end);
      } finally {
        call.wipe();
      }
    },

    prepare(caller, publicKey) {
      io.publicKey.set(publicKey);
      run(caller, call.prepare);
      return { publicKey: io.publicKey.slice(), expanded: io.expanded.slice() };
    },
  };
}
