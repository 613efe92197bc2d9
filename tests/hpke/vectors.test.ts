import { createCipheriv, createDecipheriv } from 'node:crypto';
import * as hpke from 'hpke';
import { afterEach, expect, it, vi } from 'vitest';
import * as ours from '../../src/hpke/index.ts';
import { bytes, concat, expectBytes, readJson } from '../support/algorithms.ts';
import { describeWith, testData } from '../support/needs.ts';

/** Ours, and the `hpke` package's for the rest. Node 20 has no ChaCha20-Poly1305 in WebCrypto. */
const KEMS = {
  64: ours.KEM_ML_KEM_512,
  65: ours.KEM_ML_KEM_768,
  66: ours.KEM_ML_KEM_1024,
  25722: ours.KEM_MLKEM768_X25519,
};
const CLASSICAL_KEMS = { 16: hpke.KEM_DHKEM_P256_HKDF_SHA256, 17: hpke.KEM_DHKEM_P384_HKDF_SHA384 };
const KDFS = {
  1: hpke.KDF_HKDF_SHA256,
  2: hpke.KDF_HKDF_SHA384,
  16: ours.KDF_SHAKE128,
  17: ours.KDF_SHAKE256,
};
const AEADS = { 1: hpke.AEAD_AES_128_GCM, 2: hpke.AEAD_AES_256_GCM, 3: chacha };

function chacha() {
  const options = { authTagLength: 16 };
  return {
    ...hpke.AEAD_ChaCha20Poly1305(),
    async Seal(key, nonce, aad, plaintext) {
      const cipher = createCipheriv('chacha20-poly1305', key, nonce, options).setAAD(aad);
      return concat(cipher.update(plaintext), cipher.final(), cipher.getAuthTag());
    },
    async Open(key, nonce, aad, sealed) {
      const cipher = createDecipheriv('chacha20-poly1305', key, nonce, options).setAAD(aad);
      return concat(cipher.setAuthTag(sealed.subarray(-16)).update(sealed.subarray(0, -16)), cipher.final());
    },
  };
}

function fixRandomness(randomness: string) {
  vi.spyOn(crypto, 'getRandomValues').mockImplementationOnce((target: Uint8Array) => {
    expect(target.length).toBe(randomness.length / 2);
    target.set(bytes(randomness));
    return target;
  });
}

afterEach(() => vi.restoreAllMocks());

describeWith([testData], 'published vectors', () => {
  const vectors = readJson('conformance/hpke/hpke-pq.json');
  const withOurKem = vectors.filter((vector) => vector.kem_id in KEMS);
  const wholeSuites = vectors.filter(
    (vector) => vector.kem_id in { ...KEMS, ...CLASSICAL_KEMS } && vector.kdf_id in KDFS,
  );

  it('cover each of our standard factories', () => {
    expect(new Set(withOurKem.map((vector) => vector.kem_id)).size).toBe(4);
    expect(new Set(wholeSuites.map((vector) => vector.kdf_id)).size).toBe(4);
  });

  it.each(withOurKem)('KEM $kem_id derives keys, encapsulates and decapsulates', async (vector) => {
    const kem = KEMS[vector.kem_id]();
    const { publicKey, privateKey } = await kem.DeriveKeyPair(bytes(vector.ikmR), true);
    expectBytes(await kem.SerializePrivateKey(privateKey), vector.skRm);
    expectBytes(await kem.SerializePublicKey(publicKey), vector.pkRm);
    fixRandomness(vector.ikmE);
    const { enc, shared_secret } = await kem.Encap(publicKey);
    expectBytes(enc, vector.enc);
    expectBytes(shared_secret, vector.shared_secret);
    expectBytes(await kem.Decap(enc, privateKey), vector.shared_secret);
  });

  it.each(wholeSuites)('suite $kem_id, $kdf_id, $aead_id seals, opens and exports', async (vector) => {
    const kem = KEMS[vector.kem_id] ?? CLASSICAL_KEMS[vector.kem_id];
    const suite = new hpke.CipherSuite(kem, KDFS[vector.kdf_id], AEADS[vector.aead_id]);
    const options = { info: bytes(vector.info) };
    const privateKey = await suite.DeserializePrivateKey(bytes(vector.skRm), true);
    const recipient = await suite.SetupRecipient(privateKey, bytes(vector.enc), options);
    for (const { aad, ct, pt } of vector.encryptions)
      expectBytes(await recipient.Open(bytes(ct), bytes(aad)), pt);
    for (const { exporter_context, L, exported_value } of vector.exports) {
      expectBytes(await recipient.Export(bytes(exporter_context), L), exported_value);
    }
    if (!(vector.kem_id in KEMS)) return;
    fixRandomness(vector.ikmE);
    const { ctx } = await suite.SetupSender(await suite.DeserializePublicKey(bytes(vector.pkRm)), options);
    for (const { aad, ct, pt } of vector.encryptions) expectBytes(await ctx.Seal(bytes(pt), bytes(aad)), ct);
  });

  it.each(readJson('conformance/xwing/test-vectors.json'))(
    'X-Wing %#',
    async ({ seed, eseed, pk, ct, ss }) => {
      const kem = ours.KEM_MLKEM768_X25519();
      fixRandomness(seed);
      const { publicKey, privateKey } = await kem.GenerateKeyPair(false);
      expectBytes(await kem.SerializePublicKey(publicKey), pk);
      fixRandomness(eseed);
      const { enc, shared_secret } = await kem.Encap(publicKey);
      expectBytes(enc, ct);
      expectBytes(shared_secret, ss);
      expectBytes(await kem.Decap(enc, privateKey), ss);
    },
  );
});
