import fc from 'fast-check';

fc.configureGlobal({ seed: 203, numRuns: 50 });
