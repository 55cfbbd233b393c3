import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { Failure } from '../failure.ts';
import { LOOPBACK, USUAL_PORT } from '../options.ts';
import type { LiveFiles } from './liveFiles.ts';

/** Any other name in the Host header is some web site that has pointed its own name at this computer. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const PLAIN_TEXT = 'text/plain; charset=utf-8';
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.md': PLAIN_TEXT,
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};
const ASK_AGAIN_MS = 250;
const HEADERS = { 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' };

function send(response: ServerResponse, status: number, body: Uint8Array | string, type = PLAIN_TEXT): void {
  response.writeHead(status, { ...HEADERS, 'content-type': type, 'content-length': Buffer.byteLength(body) }).end(body);
}

/**
 * Answers an `EventSource` at once and hangs up, so that it asks again. A browser allows only six connections to a
 * host, and tabs that each held one open would starve every other request.
 */
function tellOfSaves({ headers }: IncomingMessage, response: ServerResponse, { revision }: LiveFiles): void {
  const hasChanged = (headers['last-event-id'] ?? revision) !== revision;
  const event = `retry: ${ASK_AGAIN_MS}\nid: ${revision}\n${hasChanged ? '' : 'event: unchanged\n'}data: ${revision}\n\n`;
  send(response, 200, event, 'text/event-stream');
}

function pathOf({ url = '' }: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(url.split('?')[0]);
  } catch {
    return undefined;
  }
}

async function answer(request: IncomingMessage, response: ServerResponse, site: string, level?: LiveFiles) {
  if (!OWN_HOST.test(request.headers.host ?? '')) return send(response, 403, `Open the game at ${LOOPBACK}.\n`);
  if (request.method !== 'GET' && request.method !== 'HEAD') return send(response, 405, 'Only GET is allowed.\n');
  const path = pathOf(request);
  if (!path?.startsWith('/')) return send(response, 400, 'This is not a valid address.\n');
  if (level && path === '/live-events') return tellOfSaves(request, response, level);

  const file = path === '/' ? '/index.html' : path;
  const staysInSite = !/[\\:]|\/\./.test(file);
  const page = staysInSite ? await readFile(join(site, file)).catch(() => undefined) : undefined;
  if (page) return send(response, 200, page, TYPES[extname(file)] ?? 'application/octet-stream');
  // Whatever a level's file is named, a browser must never run it as a page.
  const data = level?.fileAt(path);
  return data === undefined ? send(response, 404, 'Not found.\n') : send(response, 200, data, TYPES['.json']);
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${message})`;
    throw new Failure(`port ${port} ${cause}; choose another, or leave out --port to get a free one`);
  }
}

/** Serves the built game in `site`, and a level's own files, to this computer only. */
export async function serve(site: string, port: number | undefined, level?: LiveFiles) {
  const server = createServer((request, response) =>
    answer(request, response, site, level).catch(() => response.destroy()),
  );
  if (port !== undefined) await listen(server, port);
  else await listen(server, USUAL_PORT).catch(() => listen(server, 0));
  return { server, origin: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}` };
}
