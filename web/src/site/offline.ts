// Keeps the site stored for use offline, and looks for a new build. A new build takes over the cache as soon as it is
// whole. That disturbs no tab, since each holds its own build's files, and only the user loads a tab again.

import { messageSW } from 'workbox-window';
import { Observable } from '../observable';
import { BUILD_ID_FILE, BUILD_ID_META, SERVICE_WORKER, type StoreStatus, type ToServiceWorker } from './build';
import { SCOPE } from './cache';
import { downloads, fetchAll, storeAll } from './files';
import { pause } from './pause';

const USUAL_PAUSE_MS = 5 * 60_000;
const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = 60_000;
const ANSWER_MS = 5000;

const OWN_BUILD = document.querySelector<HTMLMetaElement>(`meta[name=${BUILD_ID_META}]`)?.content;

/** There is none over plain HTTP, or in some private windows. */
const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;

export type Readiness = 'fetching' | 'ready' | 'outdated' | 'unavailable';

/** Whether the site is stored for use without a network, or a newer build is there to be loaded. */
export const readiness = new Observable<Readiness>('fetching');

let hostedBuild = OWN_BUILD;
/** Whether this tab's build has been the stored one. Any other that is stored after it is newer. */
let wasStored = false;
let hasAllFiles = false;
let storing = false;
let reviews = 0;

async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await container?.getRegistration().catch(() => undefined);
  return registration?.scope === SCOPE ? registration : undefined;
}

const ask = (worker: ServiceWorker, message: ToServiceWorker): Promise<unknown> => messageSW(worker, message);

/** Nothing from a service worker that does not answer. */
async function statusOf(worker: ServiceWorker | null | undefined): Promise<StoreStatus | undefined> {
  if (!worker) return undefined;
  const silence = new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  return (await Promise.race([ask(worker, { type: 'status' }), silence])) as StoreStatus | undefined;
}

function readinessOf(registration: ServiceWorkerRegistration | undefined, status: StoreStatus | undefined): Readiness {
  if (status && status.build !== OWN_BUILD && (wasStored || status.build === hostedBuild)) return 'outdated';
  if (!registration?.active && hostedBuild !== OWN_BUILD) return 'outdated';
  if (status && status.build === OWN_BUILD && status.complete) return 'ready';
  const busy = !hasAllFiles || storing || registration?.installing;
  return container && busy ? 'fetching' : 'unavailable';
}

/** Sets `readiness` by what is really in the cache. */
export async function review(): Promise<StoreStatus | undefined> {
  const turn = ++reviews;
  const registration = await findRegistration();
  const { installing, waiting, active } = registration ?? {};
  for (const source of [registration, installing, waiting, active]) {
    source?.addEventListener(source === registration ? 'updatefound' : 'statechange', review);
  }
  if (waiting) {
    // It takes over once the active worker is idle, and a question would wake that. The change brings another review.
    void ask(waiting, { type: 'SKIP_WAITING' });
    // Until then, an update would load the build before it.
    readiness.set('fetching');
    return undefined;
  }
  const status = await statusOf(active);
  wasStored ||= status !== undefined && status.build === OWN_BUILD;
  if (turn === reviews) readiness.set(readinessOf(registration, status));
  return status;
}

async function askHost(): Promise<void> {
  try {
    const response = await fetch(BUILD_ID_FILE, { cache: 'no-store', signal: AbortSignal.timeout(4 * ANSWER_MS) });
    const { id } = (await response.json()) as { id?: string };
    hostedBuild = id ?? hostedBuild;
  } catch {
    // Offline, the last answer stands.
  }
}

/** Has the host's build stored, or put back what the cache has lost. */
async function storeHostedBuild(status: StoreStatus | undefined): Promise<void> {
  const registration = await findRegistration();
  if (hostedBuild === OWN_BUILD) await storeAll();
  if (!registration?.active) await container?.register(SERVICE_WORKER, { updateViaCache: 'none' });
  else if (status?.build === hostedBuild) await ask(registration.active, { type: 'store' });
  else await registration.update();
}

/** Looks at the cache and the host, and mends what is amiss. */
export async function maintain(): Promise<void> {
  const status = await review();
  // A request to the host would wake the active worker too.
  if ((await findRegistration())?.waiting) return;
  await askHost();
  const stored = status?.complete && status.build === hostedBuild;
  // The page fetches its own files first, since it can show their progress.
  if (!stored && !storing && (hasAllFiles || hostedBuild !== OWN_BUILD)) {
    storing = true;
    await review();
    await Promise.race([storeHostedBuild(status).catch(() => undefined), pause(SLOWEST_RETRY_MS)]);
    storing = false;
  }
  await review();
}

const isSettled = (): boolean =>
  readiness.value === 'outdated' || (hostedBuild === OWN_BUILD && (readiness.value === 'ready' || !container));

/** A file that the host no longer has is the sign of a new build. */
function maintainIfFileIsGone(): void {
  if (!Object.values(downloads.value).some((progress) => progress?.trouble === 'host')) return;
  downloads.listeners.delete(maintainIfFileIsGone);
  void maintain();
}

/** Goes on for as long as the tab is open. */
export async function keepStored(): Promise<never> {
  downloads.listeners.add(maintainIfFileIsGone);
  void (container ? fetchAll() : Promise.resolve()).then(() => {
    hasAllFiles = true;
    return maintain();
  });
  for (let failures = 0; ; failures++) {
    await maintain();
    if (isSettled()) failures = 0;
    await pause(isSettled() ? USUAL_PAUSE_MS : Math.min(FIRST_RETRY_MS * 2 ** failures, SLOWEST_RETRY_MS));
  }
}
