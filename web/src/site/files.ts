// The engine, and the files that the command has embedded. A tab keeps each once it has it, so it goes on working
// whatever becomes of the host and the cache. They are compressed, since not every host would do it.

import engineFiles from 'virtual:engine-files';
import { t } from '../i18n';
import { Observable } from '../observable';
import { CACHE_NAME } from './cache';
import { Download, WrongFile } from './download';
import { pause } from './pause';
import { unshare } from './sharing';

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 8000;

export interface Progress {
  received: number;
  size: number;
  /** Why the last attempt failed, until more arrives. */
  trouble?: 'network' | 'host';
}

/** The files that are on their way from the host, by name. */
export const downloads = new Observable<Record<string, Progress | undefined>>({});

/** The files that requests are waiting for, once for each request. */
export const awaited = new Observable<string[]>([]);

const held = new Map<string, Promise<Blob>>();

function fileNamed(name: string): (typeof engineFiles)[string] {
  const file = engineFiles[name];
  if (!file) throw new Error(`the site has no file ${name}`);
  return file;
}

async function downloadPersistently(name: string): Promise<Response> {
  const file = fileNamed(name);
  const report = (trouble?: Progress['trouble']): void =>
    downloads.set({ ...downloads.value, [name]: { received: download.received, size: file.exact.size, trouble } });
  const download = new Download(file, report);
  report();
  for (;;) {
    try {
      const response = await download.attempt();
      downloads.set({ ...downloads.value, [name]: undefined });
      return response;
    } catch (error) {
      report(error instanceof WrongFile ? 'host' : 'network');
      await pause(Math.min(FIRST_RETRY_MS * 2 ** download.fruitless, SLOWEST_RETRY_MS));
    }
  }
}

/** A copy, which outlives the cache's. An asset has its hash in its name, so the cache of any build will do. */
async function readStored(name: string): Promise<Blob | undefined> {
  try {
    const response = await caches.match(fileNamed(name).url, { ignoreVary: true });
    return response && new Blob([await response.arrayBuffer()]);
  } catch {
    return undefined;
  }
}

async function store(name: string, bytes: Blob): Promise<void> {
  try {
    const cache = await caches.open(CACHE_NAME);
    const { url } = fileNamed(name);
    if (!(await cache.match(url))) await cache.put(url, new Response(bytes));
  } catch {
    // There is no cache over plain HTTP, or no room in it. The service worker reports on what is stored.
  }
}

async function obtain(name: string): Promise<Blob> {
  const stored = await readStored(name);
  if (stored) return stored;
  const bytes = await (await downloadPersistently(name)).blob();
  void store(name, bytes);
  return bytes;
}

function compressedFile(name: string): Promise<Blob> {
  const bytes = held.get(name) ?? obtain(name);
  held.set(name, bytes);
  return bytes;
}

/** Tries until the file is there. It counts as awaited until then, or until `signal` is aborted. */
async function awaiting<Result>(name: string, result: Promise<Result>, signal: AbortSignal): Promise<Result> {
  awaited.set([...awaited.value, name]);
  const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  await Promise.race([Promise.allSettled([result]), aborted]);
  const place = awaited.value.indexOf(name);
  awaited.set(awaited.value.filter((_, index) => index !== place));
  return result;
}

async function unpacked(name: string): Promise<ArrayBuffer> {
  const bytes = await compressedFile(name);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

export const embeddedFile = (name: string, signal: AbortSignal): Promise<ArrayBuffer> =>
  awaiting(name, unpacked(name), signal);

const compiled = new Map<boolean, Promise<WebAssembly.Module>>();

async function compile(shared: boolean): Promise<WebAssembly.Module> {
  try {
    const bytes = new Uint8Array(await unpacked('engine'));
    if (!shared) unshare(bytes);
    return await WebAssembly.compile(bytes);
  } catch {
    compiled.delete(shared);
    throw new Error(t('site.oldBrowser'));
  }
}

/** Compiled once for all workers whose memory is shared, and once for the others. */
export function engineModule(shared: boolean, signal: AbortSignal): Promise<WebAssembly.Module> {
  const module = compiled.get(shared) ?? compile(shared);
  compiled.set(shared, module);
  return awaiting('engine', module, signal);
}

/** One at a time, so as not to hold up the first move: the engine, and then the smallest first. */
export async function fetchAll(): Promise<void> {
  const names = Object.keys(engineFiles).sort((a, b) => fileNamed(a).exact.size - fileNamed(b).exact.size);
  for (const name of ['engine', ...names]) await compressedFile(name);
}

/** Puts back what the cache has lost, which needs no network. */
export async function storeAll(): Promise<void> {
  for (const [name, bytes] of held) await store(name, await bytes);
}
