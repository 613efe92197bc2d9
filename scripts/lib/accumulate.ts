import { type Kem, shake128 } from '../../src/index.ts';

/** The digests of final FIPS 203 under C2SP CCTV's accumulated test, by the number of cases. */
export const ACCUMULATED_DIGESTS: Record<number, Record<string, string>> = {
  10000: {
    'ML-KEM-512': '705dcffc87f4e67e35a09dcaa31772e86f3341bd3ccf1e78a5fef99ae6a35a13',
    'ML-KEM-768': 'f959d18d3d1180121433bf0e05f11e7908cf9d03edc150b2b07cb90bef5bc1c1',
    'ML-KEM-1024': 'e3bf82b013307b2e9d47dde791ff6dfc82e694e6382404abdb948b908b75bad5',
  },
  1000000: {
    'ML-KEM-512': '21dd330d4355f2ae2876b9fa2b9de62ecaf76aca1d598de8db2b467d36e36a6a',
    'ML-KEM-768': '3b108396a277f2952ff3243a985c9709bcb95788c39b7b36a2c4e19d1a41e51e',
    'ML-KEM-1024': '6377c4f0ecfdb32e63f7b58227960828784fe0b3e0e5e5e9f77be300f003512a',
  },
};

/** Runs `cases` exchanges and as many rejections on inputs from SHAKE128, and hashes all that comes out. */
export function accumulate(kem: Kem, cases: number): string {
  const source = shake128.create();
  const sink = shake128.create();
  for (let n = 0; n < cases; n++) {
    const { publicKey, secretKey } = kem.keygen(source.xof(kem.lengths.seed));
    const { cipherText, sharedSecret } = kem.encapsulate(publicKey, source.xof(kem.lengths.msg));
    if (Buffer.compare(kem.decapsulate(cipherText, secretKey), sharedSecret) !== 0) {
      throw new Error(`${kem.name}: the secrets differ in case ${n}`);
    }
    const rejected = kem.decapsulate(source.xof(kem.lengths.cipherText), secretKey);
    for (const part of [publicKey, secretKey, cipherText, sharedSecret, rejected]) sink.update(part);
  }
  return Buffer.from(sink.xof(32)).toString('hex');
}
