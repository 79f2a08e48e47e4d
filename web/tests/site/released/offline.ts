// The service worker of release 0.1.0, which visitors still have. Tests update from it, so it must not be changed.

const worker = self as unknown as ServiceWorkerGlobalScope;

/** Filled in by the build: its name, and each file's address with its hash. */
declare const BUILD: { name: string; files: Record<string, string> };

const FAMILY = `kibitzer ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD.name;

/** Fails unless every file is of this build, and the browser then tries again at a later visit. */
async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const [address, integrity] of Object.entries(BUILD.files)) {
    const request = new Request(address, { integrity, cache: address.startsWith('assets/') ? 'default' : 'reload' });
    const response =
      (await caches.match(address, { cacheName: CACHE })) ?? (await reuse(address)) ?? (await fetch(request));
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    // A copy, since a response that was redirected cannot serve a page.
    await cache.put(address, new Response(await response.blob(), response));
  }
}

/** An asset has its hash in its name, so an update need not fetch a model that has not changed. */
const reuse = async (address: string): Promise<Response | undefined> =>
  address.startsWith('assets/') ? caches.match(address) : undefined;

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, '');
  const stored = await caches.match(address === worker.registration.scope ? 'index.html' : address, {
    cacheName: CACHE,
    ignoreVary: true,
  });
  return stored ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(store()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
// The only message is the user's wish to update now.
worker.addEventListener('message', () => void worker.skipWaiting());
