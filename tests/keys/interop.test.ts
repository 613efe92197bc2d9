import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchChromium } from '../../scripts/lib/chromium.ts';
import { serveFolder } from '../../src/cli/server.ts';
import { ml_kem512, ml_kem768, ml_kem1024 } from '../../src/index.ts';
import { exportPublicKey, exportSecretKey, importKey } from '../../src/keys/index.ts';
import { heavy } from '../package/tools.ts';
import { expectBytes } from '../support/algorithms.ts';
import { chromium, describeWith, heavyTools } from '../support/needs.ts';

async function exchangeKeys(kem, ask) {
  const { publicKey, secretKey, seed } = kem.keygen();
  const sent = kem.encapsulate(publicKey);
  const answer = await ask({
    name: kem.name,
    spki: [...exportPublicKey(kem, publicKey, 'spki')],
    pkcs8: [...exportSecretKey(kem, seed, 'pkcs8')],
    publicJwk: exportPublicKey(kem, publicKey, 'jwk'),
    secretJwk: exportSecretKey(kem, seed, 'jwk'),
    publicPem: exportPublicKey(kem, publicKey, 'pem'),
    secretPems: ['seed', 'expanded', 'both'].map((form) => exportSecretKey(kem, seed, 'pem', { form })),
    cipherText: [...sent.cipherText],
  });
  const expectOpens = (key, { cipherText, sharedSecret }) =>
    expectBytes(kem.decapsulate(Uint8Array.from(cipherText), key), Uint8Array.from(sharedSecret));
  const read = (key) => importKey(Array.isArray(key) ? Uint8Array.from(key) : key);

  for (const encapsulation of answer.toOurs) expectOpens(secretKey, encapsulation);
  for (const secret of answer.decapsulated) expect(secret).toEqual([...sent.sharedSecret]);
  for (const key of answer.secretKeys) expectOpens(read(key).secretKey, answer.toOwn);
  for (const key of answer.publicKeys) expectBytes(read(key).publicKey, read(answer.secretKeys[0]).publicKey);
}

describeWith([heavyTools], 'keys pass both ways with a current Node', () => {
  const peer = JSON.stringify(new URL('native-peer.js', import.meta.url));
  const asking = (name: string) => (question) => {
    const script = `import(${peer}).then((peer) => peer.${name}(${JSON.stringify(question)})).then(JSON.stringify).then(console.log)`;
    return JSON.parse(execFileSync(heavy('node'), ['--no-warnings'], { input: script, encoding: 'utf8' }));
  };
  const levels = [ml_kem512, ml_kem768, ml_kem1024];
  it.each(levels)('$name through node:crypto', (kem) => exchangeKeys(kem, asking('askNodeCrypto')));
  it.each(levels)('$name through WebCrypto', (kem) => exchangeKeys(kem, asking('askWebCrypto')));
});

describeWith([chromium], "keys pass both ways with Chromium's WebCrypto", () => {
  let [server, browser] = [];
  beforeAll(async () => {
    [server, browser] = await Promise.all([serveFolder(import.meta.dirname, 0, {}), launchChromium()]);
  });
  afterAll(() => Promise.all([server?.close(), browser?.close()]));

  // Chromium has no ML-KEM-512.
  it.each([ml_kem768, ml_kem1024])('$name', async (kem) => {
    const page = await browser.newPage();
    await page.goto(`${server.url}native-peer.js`, { timeout: 0 });
    await exchangeKeys(kem, (question) =>
      page.evaluate(
        `import('/native-peer.js').then((peer) => peer.askWebCrypto(${JSON.stringify(question)}))`,
      ),
    );
  });
});
