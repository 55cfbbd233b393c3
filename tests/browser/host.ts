import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

export const SITE = new URL('../../dist/site/', import.meta.url);
const PATH = '/games/infight/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
export const read = (file) => readFileSync(new URL(file, SITE));

/**
 * A plain static host, with the site under a sub-path. `changed` holds files that differ from the build's. It takes a
 * request for a file that matches `silentOn`, and never answers.
 */
export async function host() {
  const site = { url: '', changed: new Map(), silentOn: null, close: () => server.close().closeAllConnections() };
  const server = createServer(({ url }, response) => {
    const file = url.split('?')[0].slice(PATH.length) || 'index.html';
    if (site.silentOn?.test(file)) return;
    const isFound = url.startsWith(PATH) && (site.changed.has(file) || existsSync(new URL(file, SITE)));
    if (!isFound) return response.writeHead(404).end();
    response
      .writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain' })
      .end(site.changed.get(file) ?? read(file));
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  return site;
}
