// The service worker. Workbox serves one build from the cache, and removes what is not of it. The files are fetched by
// Download, since Workbox waits for ever on a host that has stalled.

import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import type { Build, SiteFile, StoreStatus, ToServiceWorker } from '../build';
import { CACHE_NAME, SCOPE } from '../cache';
import { Download } from '../download';

declare const self: ServiceWorkerGlobalScope;
/** The build writes it above this script, so any change to the site is a change to the service worker. */
declare const BUILD: Build;

const MOST_FRUITLESS_ATTEMPTS = 2;

/** An asset has its hash in its name, so an update need not fetch a model that has not changed. */
const isAsset = ({ url }: SiteFile): boolean => url.startsWith('assets/');

/** With these headers, which a plain host cannot send, the page's workers may share memory and so search together. */
function isolated(response: Response): Response {
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { status: response.status, headers });
}

const precache = new PrecacheController({ cacheName: CACHE_NAME });
precache.addToCacheList(BUILD.files.map((file) => ({ url: file.url, revision: isAsset(file) ? null : BUILD.id })));

// The page reads the engine's files from the cache itself, and must reach the host directly to give up on it.
const route = new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] });
registerRoute(
  (options) => options.request.destination !== '' && route.match(options),
  async (options) => {
    const response = await precache.strategy.handle(options);
    return options.request.mode === 'navigate' && response.ok ? isolated(response) : response;
  },
);

async function missingFiles(): Promise<SiteFile[]> {
  const stored = await Promise.all(BUILD.files.map(({ url }) => precache.matchPrecache(url)));
  return BUILD.files.filter((_, index) => !stored[index]);
}

async function fetchFile(file: SiteFile): Promise<Response> {
  const stored = isAsset(file) && (await caches.match(file.url, { ignoreVary: true }));
  if (stored) return stored;
  for (const download = new Download(file); ;) {
    try {
      return await download.attempt();
    } catch (error) {
      if (download.fruitless >= MOST_FRUITLESS_ATTEMPTS) throw error;
    }
  }
}

/** Fails unless the whole build is then stored. What it did get is kept for the next try. */
async function storeBuild(): Promise<void> {
  for (const file of await missingFiles()) {
    const response = await fetchFile(file);
    await (await caches.open(CACHE_NAME)).put(precache.getCacheKeyForURL(file.url) ?? file.url, response);
  }
}

/** Release 0.1.0 had a cache for each build. */
const firstReleaseCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(`kibitzer ${SCOPE} `));

/** A tab of release 0.1.0 loads itself again when another worker takes over, so it must be the one that asks. */
async function takeOver(): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const alone = windows.filter(({ url }) => url.startsWith(SCOPE)).length <= 1;
  if (alone || (await firstReleaseCaches()).length === 0) await self.skipWaiting();
}

async function answer({ data, ports }: ExtendableMessageEvent): Promise<void> {
  const { type } = data as ToServiceWorker;
  // Anything else is a wish to update, however a release words it.
  if (type !== 'status' && type !== 'store') return takeOver();
  if (type === 'store') await storeBuild().catch(() => undefined);
  ports[0]?.postMessage({ build: BUILD.id, complete: (await missingFiles()).length === 0 } satisfies StoreStatus);
}

self.addEventListener('install', (event) => event.waitUntil(storeBuild()));
self.addEventListener('activate', (event) => {
  void precache.activate(event);
  event.waitUntil(firstReleaseCaches().then((names) => Promise.all(names.map((name) => caches.delete(name)))));
});
self.addEventListener('message', (event) => event.waitUntil(answer(event)));
