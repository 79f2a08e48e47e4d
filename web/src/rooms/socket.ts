import type { Listener } from '../engine/transport';

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
const QUIET_MS = 15_000;
const PATIENCE_MS = 8000;
const WAKING_PATIENCE_MS = 3000;
const PING = JSON.stringify({ command: 'ping' });

/**
 * The WebSocket to the rooms, opened again whenever it is lost. After a sleep or a change of network a socket can look
 * open for minutes, so one that leaves a request or a ping unanswered counts as lost.
 */
export class RoomSocket {
  private socket?: WebSocket;
  private openedAt = Infinity;
  private retryMs = FIRST_RETRY_MS;
  /** The next attempt while there is no socket, and the next ping while there is one. */
  private next?: ReturnType<typeof setTimeout>;
  private deadline?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly listener: Listener,
    signal: AbortSignal,
  ) {
    const wake = (): void => {
      if (document.hidden) return;
      if (this.socket) this.send(PING, WAKING_PATIENCE_MS);
      else this.connect();
    };
    for (const event of ['visibilitychange', 'pageshow', 'online', 'offline'])
      addEventListener(event, wake, { signal });
    signal.addEventListener('abort', () => this.drop());
    this.connect();
  }

  send(line: string, patienceMs = PATIENCE_MS): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(line);
    this.deadline ??= setTimeout(() => this.lose(), patienceMs);
  }

  private connect(): void {
    this.drop();
    const socket = new WebSocket(new URL(`rooms${location.search}`, location.href).href.replace(/^http/, 'ws'));
    this.socket = socket;
    this.deadline = setTimeout(() => this.lose(), PATIENCE_MS);
    socket.onopen = () => {
      this.openedAt = Date.now();
      this.listener.onOpen();
    };
    socket.onclose = () => this.lose();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.stopTimers();
      this.next = setTimeout(() => this.send(PING), QUIET_MS);
      this.listener.onLine(data);
    };
  }

  private lose(): void {
    // Only a socket that has lasted counts as a success, since more tabs than a key may have push each other out.
    if (Date.now() - this.openedAt > SLOWEST_RETRY_MS) this.retryMs = FIRST_RETRY_MS;
    this.openedAt = Infinity;
    this.drop();
    // With jitter, or a restarted server would meet all its clients at the same moment.
    this.next = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(2 * this.retryMs, SLOWEST_RETRY_MS);
    this.listener.onClose();
  }

  private drop(): void {
    this.stopTimers();
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = undefined;
  }

  private stopTimers(): void {
    clearTimeout(this.next);
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
