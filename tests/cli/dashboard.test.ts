import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { type StaticServer, serveFolder } from '../../src/cli/server.ts';
import { lightkem, startLightkem } from './lightkem.ts';

const scratch = mkdtempSync(join(tmpdir(), 'lightkem-server-'));
let server: StaticServer;

beforeAll(async () => {
  for (const folder of ['web/assets', 'web-private']) mkdirSync(join(scratch, folder), { recursive: true });
  writeFileSync(join(scratch, 'web/index.html'), 'home');
  writeFileSync(join(scratch, 'web/assets/a b.js'), 'script');
  writeFileSync(join(scratch, 'web-private/outside.txt'), 'outside');
  symlinkSync(join(scratch, 'web-private/outside.txt'), join(scratch, 'web/link.txt'));
  symlinkSync(join(scratch, 'web-private'), join(scratch, 'web/linked'));
  server = await serveFolder(join(scratch, 'web'), 0);
});
afterAll(async () => {
  await server.close();
  rmSync(scratch, { recursive: true });
});

/** Sends the path as written to our server, where `fetch` would tidy it first. */
async function send(path, options = {}) {
  const [response] = await once(request(server.url, { path, ...options }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe('the server', () => {
  it('is bound to loopback', () => {
    // The URL is made from the socket's own address.
    expect(new URL(server.url).hostname).toBe('127.0.0.1');
  });

  it('serves files with their type, isolation and a strict policy', async () => {
    expect(await send('/?x=1')).toMatchObject({
      status: 200,
      body: 'home',
      headers: {
        'content-type': 'text/html; charset=utf-8',
        'cross-origin-opener-policy': 'same-origin',
        'cross-origin-embedder-policy': 'require-corp',
        'content-security-policy': expect.stringMatching(
          /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
        ),
      },
    });
    expect(await send('/assets/a%20b.js')).toMatchObject({
      body: 'script',
      headers: { 'content-type': 'text/javascript; charset=utf-8' },
    });
    expect(await send('/', { method: 'HEAD' })).toMatchObject({ status: 200, body: '' });
  });

  it.each([
    ['/../web-private/outside.txt', 400],
    ['/assets/../../web-private/outside.txt', 400],
    ['/%2e%2e/web-private/outside.txt', 400],
    ['/..%2Fweb-private%2Foutside.txt', 400],
    ['/..%5cweb-private%5coutside.txt', 400],
    ['/%252e%252e/web-private/outside.txt', 404],
    ['/%c0%ae%c0%ae/web-private/outside.txt', 400],
    ['/link.txt', 404],
    ['/linked/outside.txt', 404],
    ['/index.html%00', 400],
    ['/%', 400],
    ['*', 400],
    ['/assets', 404],
    ['/assets/', 404],
  ])('answers %s with %i', async (path, status) => {
    expect((await send(path)).status).toBe(status);
  });

  it('does not take a path for an absolute one', async () => {
    expect((await send(`/${encodeURI(join(scratch, 'web-private/outside.txt'))}`)).status).toBe(404);
  });

  it.each([
    ['localhost:9000', 200],
    ['foreign.invalid', 403],
    ['127.0.0.1.foreign.invalid', 403],
    ['foreign.invalid@localhost', 403],
  ])('answers the Host header %s with %i', async (host, status) => {
    expect((await send('/', { headers: { host } })).status).toBe(status);
  });

  it('only reads', async () => {
    expect(await send('/', { method: 'PUT' })).toMatchObject({
      status: 405,
      headers: { allow: 'GET, HEAD' },
    });
  });
});

describe('lightkem dashboard', () => {
  it('prints a URL that serves the page', async () => {
    const { child } = startLightkem('dashboard', '--port', '0');
    onTestFinished(() => void child.kill());
    const [url] = await once(child.stdout, 'data');
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
    expect(await (await fetch(url)).text()).toContain('<title>lightkem</title>');
  });

  it('says when the port is taken', async () => {
    const { port } = new URL(server.url);
    expect(await lightkem('dashboard', '--port', port)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`port ${port} is already in use`),
    });
  });

  it.each(['http', '65536', '1.5', ''])('refuses the port %j', async (port) => {
    expect(await lightkem('dashboard', '--port', port)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--port must'),
    });
  });
});
