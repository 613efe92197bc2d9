import { CipherSuite } from 'hpke';
import { AEAD_Ascon_AEAD128, KDF_SHAKE256, KEM_MLKEM768_X25519 } from 'lightkem/hpke';
import { exportPublicKey, exportSecretKey, importKey } from 'lightkem/keys';
import { ml_kem768 } from 'lightkem/ml-kem';
import { generateKeyPair, seal, sealStream } from 'lightkem/seal';

const { publicKey, seed } = ml_kem768.keygen();
export const pem: string = exportPublicKey(ml_kem768, publicKey, 'pem');
await crypto.subtle.importKey('pkcs8', exportSecretKey(ml_kem768, seed, 'pkcs8'), 'ML-KEM-768', true, []);
const key = await crypto.subtle.importKey(
  'jwk',
  exportPublicKey(ml_kem768, publicKey, 'jwk'),
  'ML-KEM-768',
  true,
  [],
);
importKey(await crypto.subtle.exportKey('jwk', key));
// @ts-expect-error A public key has no PKCS#8 form.
exportPublicKey(ml_kem768, publicKey, 'pkcs8');

export const suite = new CipherSuite(KEM_MLKEM768_X25519, KDF_SHAKE256, AEAD_Ascon_AEAD128);

const pair = await generateKeyPair({ kem: 'Rudraksh' });
new Blob([await seal(pair.publicKey, seed)]).stream().pipeThrough(sealStream(pair.publicKey));
