import type { Reporter, TestModule } from 'vitest/node';

/** Names what was skipped and how to get what it needs. In CI a skip is a failure. */
export default class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]) {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const count = (state: string) => tests.filter((test) => test.result().state === state).length;
    const byReason = new Map<string, Set<string>>();
    for (const test of tests) {
      const result = test.result();
      if (result.state !== 'skipped' || !result.note) continue;
      byReason.set(result.note, (byReason.get(result.note) ?? new Set()).add(test.name));
    }
    for (const [reason, names] of byReason) {
      console.log(`Skipped, ${reason}:\n${[...names].map((name) => `  - ${name}`).join('\n')}`);
    }
    console.log(`${count('passed')} passed, ${count('failed')} failed, ${count('skipped')} skipped`);
    if (process.env.CI && count('skipped') > 0) {
      console.error('In CI a skipped test is a failure.');
      process.exitCode = 1;
    }
  }
}
