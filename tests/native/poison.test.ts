// Secrets are marked as undefined, so that Valgrind reports any branch or address that depends on one.
import { describe, expect, it } from 'vitest';
import { describeWith } from '../support/needs.ts';
import { vectorCases } from './cases.ts';
import { FORMS } from './forms.ts';
import { NativeBuild, nativeTools, valgrind } from './native-build.ts';
import { scratchFolder } from './recipes.ts';

describeWith(nativeTools, 'poisoned secrets under Valgrind', () => {
  const scratch = scratchFolder();
  const launcher = [valgrind.path, '--quiet', '--error-exitcode=1', '--exit-on-first-error=yes'];
  // Poison takes every path that any value could, so one vector shows as much as three.
  const cases = vectorCases(1);

  describe.each(['-O0', '-O2', '-Os'])('at %s', (level) => {
    const build = new NativeBuild(scratch, [level]);

    it.each(FORMS)('%s', { timeout: 600_000 }, (_, form) => build.expectClean(cases, { launcher, form }));

    it.each([
      ['branch', 'ML-KEM-512', /Conditional jump/],
      ['lookup', 'ascon_aead128', /Use of uninitialised value/],
    ])('control: catches a secret %s in %s', (fault, name, complaint) => {
      const chosen = cases.filter(({ algorithm }) => algorithm === name);
      const { status, stderr } = build.run(chosen, { launcher, fault });
      expect(stderr).toMatch(complaint);
      expect(stderr).toContain('faults.c');
      expect(status).toBe(1);
    });
  });
});
