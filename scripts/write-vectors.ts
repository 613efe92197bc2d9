// npm run vectors
import { writeFileSync } from 'node:fs';
import { knownAnswers } from './lib/known-answers.ts';

for (const [name, answers] of knownAnswers('plain')) {
  writeFileSync(new URL(`../vectors/${name}`, import.meta.url), `${JSON.stringify(answers, null, 1)}\n`);
}
