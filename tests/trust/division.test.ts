import { expect, it } from 'vitest';
import { describeWith } from '../support/needs.ts';
import { mnemonicOf, shipped, toBinary, toText, wabt } from './wat.ts';

/** Division, remainder and floating point take a time that depends on their operands. */
const variableTimeInstructions = (binary) =>
  toText(binary)
    .split('\n')
    .map(mnemonicOf)
    .filter((mnemonic) => /\.(div|rem)|f32|f64/.test(mnemonic));

describeWith(wabt, 'no division, remainder or floating point', () => {
  it('has modules to scan', () => expect([...shipped.keys()]).toContain('ml-kem.simd.wasm'));

  it.each([...shipped.keys()])('in %s', (file) => {
    expect(variableTimeInstructions(shipped.get(file))).toEqual([]);
  });

  const divisions = ['i32', 'i64'].flatMap((type) =>
    ['div_s', 'div_u', 'rem_s', 'rem_u'].map((operation) => [`${type}.${operation}`, type]),
  );

  it.each([...divisions, ['f64.mul', 'f64'], ['f32x4.div', 'v128']])('control: finds %s', (name, type) => {
    const text = `(module (func (param ${type}) (result ${type}) (${name} (local.get 0) (local.get 0))))`;
    expect(variableTimeInstructions(toBinary(text))).toEqual([name]);
  });
});
