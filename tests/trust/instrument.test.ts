// Controls for the tracer: one small leak of each kind, which it must see.
import { expect, it } from 'vitest';
import { describeWith } from '../support/needs.ts';
import { instrument } from './instrument.ts';
import { ObservedModule } from './observed-module.ts';
import { toBinary, toText, wabt } from './wat.ts';

const SECRET = '(local.get 0)';
const WIDE = `(i64.extend_i32_u ${SECRET})`;
const ZERO = '(i32.const 0)';
const VECTOR = '(v128.const i64x2 0 0)';

/** Where the traces of `body` part for the secrets 0 and 1. */
function divergenceOf(body) {
  const text = `(module (memory (export "memory") 4) (func $idle) (table funcref (elem $idle $idle))
    (func (export "run") (param i32) ${body}))`;
  const module = new ObservedModule(toText(toBinary(text)));
  const [a, b] = [0, 1].map((secret) => module.observe(() => module.exports.run(secret)).trace);
  return module.divergence(a, b);
}

const LEAKS = [
  `(if ${SECRET} (then nop))`,
  `(br_if 0 ${SECRET})`,
  `(br_table 0 0 ${SECRET})`,
  `(call_indirect ${SECRET})`,
  `(i32.store8 ${SECRET} ${ZERO})`,
  `(i64.store offset=8 ${SECRET} (i64.const 0))`,
  `(v128.store ${SECRET} ${VECTOR})`,
  `(v128.store64_lane 1 ${SECRET} ${VECTOR})`,
  `(memory.fill ${SECRET} ${ZERO} ${ZERO})`,
  `(memory.fill ${ZERO} ${ZERO} ${SECRET})`,
  `(memory.copy ${SECRET} ${ZERO} ${ZERO})`,
  `(memory.copy ${ZERO} ${SECRET} ${ZERO})`,
  `(memory.copy ${ZERO} ${ZERO} ${SECRET})`,
];

const LEAKS_WITH_A_RESULT = [
  `(select ${ZERO} ${ZERO} ${SECRET})`,
  `(i32.load16_s ${SECRET})`,
  `(i64.load ${SECRET})`,
  `(v128.load ${SECRET})`,
  `(v128.load8x8_u ${SECRET})`,
  `(v128.load16_splat ${SECRET})`,
  `(v128.load64_zero ${SECRET})`,
  `(v128.load64_lane 1 ${SECRET} ${VECTOR})`,
  `(i32.eqz ${SECRET})`,
  `(i32.lt_u ${SECRET} (i32.const 3329))`,
  `(i64.ne (i64.const 7) (i64.shl ${WIDE} (i64.const 32)))`,
  `(i32.popcnt ${SECRET})`,
  `(i64.rotl (i64.const 1) ${WIDE})`,
  `(i8x16.swizzle ${VECTOR} (i32x4.replace_lane 3 ${VECTOR} ${SECRET}))`,
];

describeWith(wabt, 'the tracer', () => {
  it.each([...LEAKS, ...LEAKS_WITH_A_RESULT])('sees %s', (leak) => {
    const body = LEAKS.includes(leak) ? leak : `(drop ${leak})`;
    expect(divergenceOf(body)).toMatch(new RegExp(`^${/[\w.]+/.exec(leak)[0]}\\b`));
  });

  it('lets a secret be stored, multiplied and chosen by a public condition', () => {
    const chosen = `(select (i32.mul ${SECRET} ${SECRET}) ${SECRET} ${ZERO})`;
    expect(
      divergenceOf(`(i32.store ${ZERO} ${chosen}) (memory.fill ${ZERO} ${SECRET} ${ZERO})`),
    ).toBeUndefined();
  });

  it('refuses an instruction that it does not know', () => {
    expect(() => instrument('memory.grow')).toThrow(/does not know memory\.grow/);
  });
});
