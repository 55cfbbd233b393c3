// The service worker. The build ships it alone, with the two constants below filled in, so it imports nothing.

/** Every file of the site, and a hash of them all. */
declare const SITE_FILES: readonly string[];
declare const SITE_VERSION: string;

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// The project is compiled with a page's types, which lack a worker's.
const worker = self as unknown as {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Copies of the game at other paths of this host have caches of their own. */
const CACHE_PREFIX = `infight ${scope} `;
const CACHE = CACHE_PREFIX + SITE_VERSION;
const PAGE = 'index.html';
/** These have their content's hash in their names, so a kept copy is never out of date. */
const isHashed = (file: string) => file.startsWith('assets/');

/** With a copy at hand, this is as long as the host is waited for. */
const HOST_PATIENCE_MS = 3000;

async function keepSite(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    SITE_FILES.map((file) => new Request(scope + file, { cache: isHashed(file) ? 'default' : 'reload' })),
  );
  await worker.skipWaiting();
}

/** The build before this one stays, for a tab that still runs it and has yet to load its other parts. */
async function dropOldBuilds(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function keptFirst(request: Request): Promise<Response> {
  const kept = await caches.match(request, { ignoreVary: true }).catch(() => undefined);
  return kept ?? fetch(request);
}

/** The page names the scripts of its build, so asking the server first means that a new build shows at once. */
async function serverFirst(request: Request, file: string): Promise<Response> {
  const kept = await caches.match(scope + file, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  if (!kept) return fetch(request);
  try {
    const answer = await fetch(request, { cache: 'no-cache', signal: AbortSignal.timeout(HOST_PATIENCE_MS) });
    // A host can also fall silent after its headers.
    await answer.clone().arrayBuffer();
    if (answer.status < 500) return answer;
  } catch {
    // Offline, or too slow.
  }
  // A copy, since a browser refuses a page that was redirected on its way into the cache.
  return new Response(kept.body, kept);
}

worker.addEventListener('install', (event) => event.waitUntil(keepSite()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldBuilds()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).replace(/[?#].*/, '') || PAGE;
  // Anything else, such as a level that is being edited, is left to the browser.
  if (isHashed(file)) event.respondWith(keptFirst(request));
  else if (SITE_FILES.includes(file)) event.respondWith(serverFirst(request, file));
});
