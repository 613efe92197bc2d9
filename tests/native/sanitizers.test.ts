// Every vector, in buffers of exactly its size.
import { expect, it } from 'vitest';
import { describeWith } from '../support/needs.ts';
import { vectorCases } from './cases.ts';
import { FORMS, SHRUNK_FORMS } from './forms.ts';
import { NativeBuild, nativeTools } from './native-build.ts';
import { scratchFolder } from './recipes.ts';

describeWith(nativeTools, 'under AddressSanitizer and UBSan', () => {
  // Unoptimised, so that no faulty access is dropped before it is checked.
  const flags = ['-O0', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
  const build = new NativeBuild(scratchFolder(), flags);
  const cases = vectorCases();

  it.each(FORMS)('%s', { timeout: 600_000 }, (_, form) => build.expectClean(cases, { form }));

  // The buffers' sizes do not depend on the hash or the transform.
  const oneForEachSet = cases.filter(({ algorithm }) => /^(ML-KEM-\d+|Rudraksh(-poly\d+)?)$/.test(algorithm));
  it.each(SHRUNK_FORMS)('%s', { timeout: 600_000 }, (_, form) => build.expectClean(oneForEachSet, { form }));

  it.each([
    ['overread', /heap-buffer-overflow/],
    ['overflow', /signed integer overflow/],
  ])('control: catches an %s', (fault, complaint) => {
    const chosen = cases.filter(({ algorithm }) => algorithm === 'sha3_256');
    const { status, stderr } = build.run(chosen, { fault });
    expect(stderr).toMatch(complaint);
    expect(status).not.toBe(0);
  });
});
