// Runs the WebAssembly engine. apps/worker/worker.cpp is the other half. The workers of the engine's further
// threads run this script too, and there Emscripten's loader takes over.

import createEngine, { type EngineModule } from '#engine';
import type { FromWorker, ToWorker } from '../messages';

const MS_BETWEEN_LOOKS = 40;
/** A search goes on for at least this many times as long as the last look took. */
const SEARCH_PER_LOOK = 10;
/** The first request waits this long for the threads, and then goes on with those that have begun. */
const MOST_MS_FOR_THREADS = 2000;
/** The memory's sizes in apps/worker/CMakeLists.txt, in pages of 64 KiB. */
const FIRST_PAGES = 6 * 16;
const MOST_PAGES = 240 * 16;

interface Started {
  engine: EngineModule;
  write(bytes: Uint8Array, room: number): void;
}

let ticket = '';
let nextLook = 0;
/** Where no blob can be read, a ticket says nothing, and the page replaces a worker that does not stop. */
let ticketsWork = false;

const post = (message: FromWorker): void => postMessage(message);

function canRead(address: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open('GET', address, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

function wantsStop(): number {
  const start = performance.now();
  if (!ticketsWork || start < nextLook) return 0;
  const goesOn = canRead(ticket);
  // In WebKit a look waits for the page and for another process, and must not take the search's time.
  const end = performance.now();
  nextLook = end + Math.max(MS_BETWEEN_LOOKS, SEARCH_PER_LOOK * (end - start));
  return goesOn ? 0 : 1;
}

async function startThreads(engine: EngineModule, threads: number): Promise<void> {
  for (let started = 1; started < threads; started++) engine._addHelper();
  const end = performance.now() + MOST_MS_FOR_THREADS;
  while (engine._readyThreads() < threads && performance.now() < end)
    await new Promise((resolve) => setTimeout(resolve, 5));
}

/** A shared memory has its full size from the start, since WebKit fails once one grows. A page counts when it is used. */
const newMemory = (shared: boolean): WebAssembly.Memory =>
  new WebAssembly.Memory({ initial: shared ? MOST_PAGES : FIRST_PAGES, maximum: MOST_PAGES, shared });

async function start(module: WebAssembly.Module, threads: number): Promise<Started> {
  ticketsWork = canRead(URL.createObjectURL(new Blob()));
  const wasmMemory = newMemory(threads > 1);
  const engine = await createEngine({
    wasmMemory,
    instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports), module),
  });
  const send = (line: number): void => post({ kind: 'line', line: engine.UTF8ToString(line) });
  engine._connectHost(engine.addFunction(send, 'vi'), engine.addFunction(wantsStop, 'i'));
  await startThreads(engine, threads);
  return { engine, write: (bytes, room) => new Uint8Array(wasmMemory.buffer).set(bytes, room) };
}

function handle({ engine, write }: Started, message: ToWorker): void {
  if (message.kind === 'file') {
    const room = engine.ccall('roomForFile', 'number', ['string', 'number'], [message.name, message.bytes.byteLength]);
    write(new Uint8Array(message.bytes), room);
  } else if (message.kind === 'request') {
    ticket = message.ticket;
    nextLook = performance.now() + MS_BETWEEN_LOOKS;
    const line = new TextEncoder().encode(message.line);
    const room = engine.ccall('roomForRequest', 'number', ['number'], [line.byteLength]);
    write(line, room);
    const missing = engine.ccall('answerRequest', 'number', [], []);
    post(missing ? { kind: 'missing', name: engine.UTF8ToString(missing) } : { kind: 'done' });
  }
}

let started: Promise<Started> | undefined;

function receive({ data }: MessageEvent<ToWorker>): void {
  if (data.kind === 'start') started = start(data.module, data.threads);
  started?.then((engine) => handle(engine, data)).catch(reportError);
}

// The loader would use it on a memory that is not shared, which is an error. Without it, the loader uses messages.
Reflect.deleteProperty(Atomics, 'waitAsync');
if (!self.name.startsWith('em-pthread')) onmessage = receive;
