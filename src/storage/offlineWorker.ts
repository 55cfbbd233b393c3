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
  addEventListener(type: 'install' | 'activate' | 'fetch' | 'message', listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Copies of the game at other paths of this host have caches of their own. */
const CACHE_PREFIX = `infight ${scope} `;
const CACHE = CACHE_PREFIX + SITE_VERSION;
const PAGE = 'index.html';
/** These have their content's hash in their names, so a kept copy is never out of date. */
const isHashed = (file: string) => file.startsWith('assets/');

/** The replay's and the editor's workers are a quarter of the download, and can wait until the visitor has played. */
const canWait = (file: string) => /^assets\/(track|check)Worker-/.test(file);

async function keep(files: readonly string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(files.map((file) => new Request(scope + file, { cache: isHashed(file) ? 'default' : 'reload' })));
}

async function keepSite(): Promise<void> {
  const isUpdate = (await caches.keys()).some((name) => name.startsWith(CACHE_PREFIX));
  await keep(SITE_FILES.filter((file) => isUpdate || !canWait(file)));
  await worker.skipWaiting();
}

async function keepTheRest(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const file of SITE_FILES.filter(canWait))
    if (!(await cache.match(scope + file, { ignoreVary: true }))) await keep([file]);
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
  const answer = await fetch(request, { cache: 'no-cache' }).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  const kept = await caches.match(scope + file, { cacheName: CACHE, ignoreVary: true });
  // A copy, since a browser refuses a page that was redirected on its way into the cache.
  return kept ? new Response(kept.body, kept) : (answer ?? Response.error());
}

worker.addEventListener('install', (event) => event.waitUntil(keepSite()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldBuilds()));
worker.addEventListener('message', (event) => event.waitUntil(keepTheRest().catch(() => undefined)));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).replace(/[?#].*/, '') || PAGE;
  // Anything else, such as a level that is being edited, is left to the browser.
  if (isHashed(file)) event.respondWith(keptFirst(request));
  else if (SITE_FILES.includes(file)) event.respondWith(serverFirst(request, file));
});
