import { readFile, realpath } from 'node:fs/promises';
import { createServer, type IncomingMessage, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { ISOLATION_HEADERS, SECURITY_HEADERS } from './headers.ts';

const LOOPBACK = '127.0.0.1';

/** Any other name is a foreign site that points at loopback (DNS rebinding). A tunnel may change the port. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
};

/** A running static server. */
export interface StaticServer {
  url: string;
  close(): Promise<void>;
}

interface Reply {
  status: number;
  body: Buffer;
  headers: Record<string, string>;
}

const refusal = (status: number, headers = {}): Reply => ({
  status,
  body: Buffer.from(`${STATUS_CODES[status]}\n`),
  headers: { 'Content-Type': 'text/plain; charset=utf-8', ...headers },
});

/** The decoded path of a request, or undefined if it is malformed or tries to climb. */
function requestedPath(url: string): string | undefined {
  try {
    const path = decodeURIComponent(url.split('?')[0] ?? '');
    const plain = path.startsWith('/') && !/[\0\\]/.test(path) && !path.split('/').includes('..');
    return plain ? path : undefined;
  } catch {
    return undefined;
  }
}

async function answer(root: string, request: IncomingMessage): Promise<Reply> {
  if (!LOCAL_HOST.test(request.headers.host ?? '')) return refusal(403);
  if (request.method !== 'GET' && request.method !== 'HEAD') return refusal(405, { Allow: 'GET, HEAD' });
  const path = requestedPath(request.url ?? '');
  if (path === undefined) return refusal(400);
  try {
    // Checked after links are resolved, so that none leads outside.
    const file = await realpath(join(root, path.endsWith('/') ? `${path}index.html` : path));
    if (!file.startsWith(root + sep)) return refusal(404);
    const type = CONTENT_TYPES[extname(file)] ?? 'application/octet-stream';
    return { status: 200, body: await readFile(file), headers: { 'Content-Type': type } };
  } catch {
    return refusal(404);
  }
}

/** Serves a folder on 127.0.0.1. Port 0 takes any free one. */
export async function serveFolder(
  folder: string,
  port: number,
  headers: Record<string, string> = { ...ISOLATION_HEADERS, ...SECURITY_HEADERS },
): Promise<StaticServer> {
  const root = await realpath(folder);
  const server = createServer(async (request, response) => {
    const reply = await answer(root, request);
    response.writeHead(reply.status, {
      ...headers,
      ...reply.headers,
      'Content-Length': reply.body.length,
      'Cache-Control': 'no-cache',
    });
    response.end(reply.body);
  });
  await new Promise<void>((resolve, reject) => server.once('error', reject).listen(port, LOOPBACK, resolve));

  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.address}:${bound.port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
