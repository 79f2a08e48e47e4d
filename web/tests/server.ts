import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const root = new URL('../../', import.meta.url);
export const command = process.env.KIBITZER ?? fileURLToPath(new URL('build/kibitzer', root));

/** The project drew it, and it shows a finished board. */
export const PHOTO = fileURLToPath(new URL('examples/cascadia-photo.jpg', root));

export const projectFile = (path: string) => readFileSync(new URL(path, root), 'utf8');

export interface Server {
  url: string;
  stop(): Promise<void>;
}

const dataFolders = new Map<string, string>();

/** The data folder of the last server on a port, or a new one. */
export const dataFolderOf = (port: string) => dataFolders.get(port) ?? mkdtempSync(join(tmpdir(), 'kibitzer-'));

export function removeDataFolders() {
  for (const folder of dataFolders.values()) rmSync(folder, { recursive: true, force: true });
}

/** Runs `kibitzer serve` on loopback. */
export async function serve(port = '0', flags: string[] = [], folder = dataFolderOf(port)): Promise<Server> {
  const threads = flags.includes('--public') ? [] : ['--threads', '1'];
  const child = spawn(command, ['serve', '--port', port, ...threads, ...flags], {
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, XDG_DATA_HOME: folder },
  });
  const exited = once(child, 'exit');
  for await (const url of createInterface(child.stdout)) {
    dataFolders.set(new URL(url).port, folder);
    return { url, stop: async () => void (child.kill('SIGKILL'), await exited) };
  }
  throw new Error(`${command} serve printed no address`);
}
