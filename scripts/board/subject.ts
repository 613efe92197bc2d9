// Tells the firmware of one KEM: which files make it, and the answers that the wasm gives.
import { definitions } from '../../src/kem/define.ts';
import type { Kem } from '../../src/kem/types.ts';
import { familyOf } from './matrix.ts';

/** The KEM's name in paths. */
export const slugOf = (kem: Kem): string => kem.name.toLowerCase();

const backendOf = (kem: Kem): string => kem.info.hash.replaceAll('-', '_');
const parametersOf = (kem: Kem): string => definitions.get(kem.name)?.parameters ?? '';

/** The line that wasm/cortex-m4/Makefile includes. */
export function subjectRules(kem: Kem): string {
  const list = kem.info.scheme.toUpperCase().replace(/-POLY|[-\d]/g, ''); // MLKEM, KYBER or RUDRAKSH.
  const [, folder] = parametersOf(kem).split('_'); // As in lk_mlkem_512.
  return `$(call subject,${[slugOf(kem), list, folder, parametersOf(kem), familyOf(kem), backendOf(kem)]})\n`;
}

/** The C that defines `subject` of wasm/cortex-m4/programs/subject.h. */
export function subjectSource(kem: Kem): string {
  const counting = (length: number, from: number) => Uint8Array.from({ length }, (_, i) => from + i);
  const { seed, publicKey, secretKey } = kem.keygen(counting(kem.lengths.seed, 0));
  const coins = counting(kem.lengths.msg, 100);
  const { cipherText, sharedSecret } = kem.encapsulate(publicKey, coins);
  const changed = cipherText.map((byte, i) => (i === 0 ? byte ^ 1 : byte));
  const answers = {
    seed,
    coins,
    ek: publicKey,
    dk: secretKey,
    c: cipherText,
    secret: sharedSecret,
    rejected_secret: kem.decapsulate(changed, secretKey),
  };
  return [
    '#include "cortex-m4/programs/subject.h"',
    `extern const lk_backend lk_backend_${backendOf(kem)};`,
    'const kem_subject subject = {',
    `  .name = "${kem.name}",`,
    `  .hash = "${kem.info.hash}",`,
    `  .kem = {&${parametersOf(kem)}, &lk_backend_${backendOf(kem)}},`,
    ...Object.entries(answers).map(([field, bytes]) => `  .${field} = (const uint8_t[]){${bytes.join()}},`),
    '};\n',
  ].join('\n');
}
