import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { root } from '../server';

/** Whether the tests run on the static site, in place of `kibitzer serve`. */
export const ON_SITE = process.env.KIBITZER_SITE === '1';
export const SITE = fileURLToPath(new URL('build/site', root));

const PATH = '/some/folder/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

/** What goes wrong with the files whose names match. */
export interface Fault {
  files: RegExp;
  /** `slow` sends the rest when the fault is over, `stall` never does, and `cut` drops the connection. */
  kind: 'slow' | 'stall' | 'cut';
  /** The share of a file that gets through first. With none, not even the headers do. */
  after?: number;
}

/** The plainest of web hosts, on loopback: under a sub-path, with no compression, caching or special header. */
export async function host(folder = SITE) {
  const sent = new Map<string, number>();
  const slowed: (() => void)[] = [];
  let fault: Fault | undefined;

  async function answer({ url = '', headers }: IncomingMessage, response: ServerResponse) {
    const { pathname } = new URL(url, 'http://localhost');
    const name = pathname.startsWith(PATH) ? pathname.slice(PATH.length) || 'index.html' : '';
    // Before the wait, so that a request meets the folder and the fault of one moment.
    const { kind, after = 0 } = fault?.files.test(name) ? fault : {};
    const file = await readFile(join(site.folder, name)).catch(() => undefined);
    if (!file) return response.writeHead(404).end();
    const bytes = site.rewrite(name, file);
    const start = site.ranges ? Number(/^bytes=(\d+)-$/.exec(headers.range ?? '')?.[1] ?? 0) : 0;
    response.statusCode = start > 0 ? 206 : 200;
    response.setHeader('Content-Type', TYPES[extname(name)] ?? 'application/octet-stream');
    response.setHeader('Content-Length', bytes.length - start);
    if (start > 0) response.setHeader('Content-Range', `bytes ${start}-${bytes.length - 1}/${bytes.length}`);
    const counted = (part: Buffer) => (sent.set(name, (sent.get(name) ?? 0) + part.length), part);

    const stop = kind ? Math.max(start, Math.floor(after * bytes.length)) : start;
    if (stop > start) await new Promise((resolve) => response.write(counted(bytes.subarray(start, stop)), resolve));
    const finish = () => void response.end(counted(bytes.subarray(stop)));
    if (kind === 'cut') response.socket?.end();
    else if (kind === 'slow' && fault) slowed.push(finish);
    else if (kind !== 'stall') finish();
  }

  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
    /** Change it to publish another build. */
    folder,
    /** Whether it can send the rest of a file. */
    ranges: true,
    rewrite: (_name: string, bytes: Buffer) => bytes,
    /** How many bytes of each file it has sent. */
    sent,
    fail: (next: Fault) => void (fault = next),
    recover() {
      fault = undefined;
      for (const finish of slowed.splice(0)) finish();
    },
    stop: async () => void server.close().closeAllConnections(),
  };
  return site;
}

export type Host = Awaited<ReturnType<typeof host>>;
