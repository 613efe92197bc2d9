import { expect, it } from 'vitest';
import { estimate, presets } from '../../src/estimate/index.ts';
import { getKem } from '../../src/kem/catalogue.ts';

it.each(Object.keys(presets))('the preset %s has the sizes of the shipped KEM', (name) => {
  const { publicKey, secretKey, cipherText, sharedSecret } = getKem(name).lengths;
  expect(estimate(presets[name]).sizes).toEqual({ publicKey, secretKey, cipherText, sharedSecret });
});
