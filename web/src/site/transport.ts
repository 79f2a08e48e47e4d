import workerScript from 'virtual:engine-worker';
import type { Listener, Transport } from '../engine/transport';
import { t } from '../i18n';
import { embeddedFile, engineModule } from './files';
import type { FromWorker, ToWorker } from './messages';

/** It is part of the page's script, so that starting a worker needs neither the host nor the cache. */
const WORKER_ADDRESS = URL.createObjectURL(new Blob([workerScript], { type: 'text/javascript' }));

/** Each thread takes memory, and few phones have more fast cores. */
const MOST_THREADS = 4;
/** Workers may share memory only in a page that came with the headers that the service worker adds. */
const THREADS =
  window.crossOriginIsolated && 'SharedArrayBuffer' in window
    ? Math.min(navigator.hardwareConcurrency || 1, MOST_THREADS)
    : 1;

/** A worker that has not stopped by then is replaced. */
const PATIENCE_MS = 1500;

interface Request {
  id: number;
  line: string;
}

interface Running extends Request {
  ticket: string;
  /** Set while it waits for a file, and not for the worker. */
  fetching?: AbortController;
  /** Set once it is cancelled. */
  timer?: number;
}

/**
 * One engine, in a worker that is started when it is first needed. A searching worker reads no messages, and not every
 * page may share memory with it. But it can look for a blob, so revoking one is what cancels a search.
 */
class Channel {
  private worker?: Worker;
  private waiting: Request[] = [];
  private running?: Running;

  constructor(
    private readonly listener: Listener,
    private threads: number,
  ) {}

  send(line: string): void {
    const { id, command, target } = JSON.parse(line) as { id: number; command: string; target?: number };
    if (command === 'cancel') return this.cancel(target);
    this.waiting.push({ id, line });
    this.startNext();
  }

  private cancel(target: number | undefined): void {
    this.waiting = this.waiting.filter(({ id }) => id !== target);
    if (!this.running || this.running.id !== target) return;
    if (this.running.fetching) return this.finish({});
    URL.revokeObjectURL(this.running.ticket);
    this.running.timer = window.setTimeout(() => this.finish({ broken: true }), PATIENCE_MS);
  }

  private startNext(): void {
    const next = this.running ? undefined : this.waiting.shift();
    if (!next) return;
    const running = (this.running = { ...next, ticket: URL.createObjectURL(new Blob()) });
    if (this.worker) return this.request(running);
    this.supply(
      (signal) => engineModule(this.threads > 1, signal),
      (module) => this.startWorker(module),
    );
  }

  /** Gives the worker what it lacks, and then the request. */
  private supply<Need>(fetchNeed: (signal: AbortSignal) => Promise<Need>, give: (need: Need) => void): void {
    const { running } = this;
    if (!running || running.timer !== undefined) return this.finish({});
    running.fetching = new AbortController();
    fetchNeed(running.fetching.signal).then(
      (need) => {
        if (running !== this.running) return;
        running.fetching = undefined;
        give(need);
        this.request(running);
      },
      (error: Error) => running === this.running && this.finish({ message: error.message }),
    );
  }

  private request({ line, ticket }: Running): void {
    this.post({ kind: 'request', line, ticket });
  }

  private supplyFile(name: string): void {
    this.supply(
      (signal) => embeddedFile(name, signal),
      (bytes) => this.post({ kind: 'file', name, bytes }, [bytes]),
    );
  }

  private startWorker(module: WebAssembly.Module): void {
    const worker = (this.worker = new Worker(WORKER_ADDRESS));
    worker.onerror = (event) => worker === this.worker && this.crashed(event);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker !== this.worker) return;
      if (data.kind === 'line') this.listener.onLine(data.line);
      else if (data.kind === 'done') this.finish({});
      else this.supplyFile(data.name);
    };
    this.post({ kind: 'start', module, threads: this.threads });
  }

  /** Threads ask more of a browser, so a request that fails with them gets another try without. */
  private crashed(event: ErrorEvent): void {
    const { running, threads } = this;
    this.threads = 1;
    if (threads === 1) return this.finish({ broken: true, message: t('site.crashed') });
    event.preventDefault();
    if (running && running.timer === undefined) this.waiting.unshift({ id: running.id, line: running.line });
    this.finish({ broken: true });
  }

  private finish({ broken, message }: { broken?: boolean; message?: string }): void {
    const { running } = this;
    this.running = undefined;
    if (broken) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    if (running) {
      running.fetching?.abort();
      clearTimeout(running.timer);
      URL.revokeObjectURL(running.ticket);
      if (message) this.listener.onLine(JSON.stringify({ id: running.id, error: { message } }));
    }
    this.startNext();
  }

  private post(message: ToWorker, transfer: Transferable[] = []): void {
    this.worker?.postMessage(message, transfer);
  }
}

/** Runs the engines in the browser itself. */
export const workerTransport: Transport = {
  open(listener, name) {
    queueMicrotask(() => listener.onOpen());
    return new Channel(listener, name === 'search' ? THREADS : 1);
  },
};
