// Streams a gigabyte through sealStream and openStream, and sets speed and memory against the bare cipher.
// Usage: npm run build && npx tsx scripts/bench-seal.ts [MEGABYTES] [CIPHER]…
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { AEADS } from '../src/seal/suites.ts';

const [megabytes = '1000', ...chosen] = process.argv.slice(2);
const ciphers = chosen.length > 0 ? chosen : Object.keys(AEADS);

/** Each job has a process of its own, without this one's TypeScript loader, so that its peak memory is its own. */
function run(job: 'speed' | 'idle' | 'seal' | 'both', cipher: string) {
  const script = fileURLToPath(new URL('bench-seal-job.mjs', import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script, job, cipher, megabytes], { encoding: 'utf8' }));
}

function memory(job: 'idle' | 'seal' | 'both', cipher: string): string {
  const { before, peak } = run(job, cipher);
  return `memory grows by ${(peak - before).toFixed(0)} MB, to ${peak.toFixed(0)} MB resident`;
}

console.log(`${megabytes} MB, written in pieces of 64 KiB, on Node ${process.versions.node}`);
console.log(`A stream that does nothing: ${memory('idle', 'AES-256-GCM')}`);
for (const cipher of ciphers) {
  const speed = run('speed', cipher);
  console.log(`\n${cipher}`);
  for (const [stream, bare] of [
    ['sealStream', 'encrypt'],
    ['openStream', 'decrypt'],
  ] as const) {
    const share = ((100 * speed[stream]) / speed[bare]).toFixed(0);
    console.log(
      `  ${stream}  ${speed[stream].toFixed(0)} MB/s, ${share}% of the bare cipher's ${speed[bare].toFixed(0)}`,
    );
  }
  console.log(`  sealing: ${memory('seal', cipher)}`);
  console.log(`  sealing and opening at once: ${memory('both', cipher)}`);
}
