import type { Transport } from './transport';

const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 2000;

/** Reaches the engines of `kibitzer serve`. */
export const socketTransport = (onLost: () => void): Transport => ({
  open(listener) {
    const url = new URL('engine', location.href).href.replace(/^http/, 'ws');
    let socket: WebSocket;
    let retry = FIRST_RETRY_MS;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const connect = (): void => {
      socket = new WebSocket(url);
      socket.onopen = () => listener.onOpen();
      socket.onmessage = (event: MessageEvent<string>) => {
        retry = FIRST_RETRY_MS;
        listener.onLine(event.data);
      };
      socket.onclose = () => {
        timer = setTimeout(connect, retry);
        retry = Math.min(2 * retry, SLOWEST_RETRY_MS);
        listener.onClose();
        onLost();
      };
    };
    connect();
    const close = (): void => {
      clearTimeout(timer);
      Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    };
    return { send: (line) => socket.send(line), renewLease: () => socket.send(''), close };
  },
});
