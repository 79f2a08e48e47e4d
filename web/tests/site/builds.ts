// Other builds of the site, for tests of updates. Each is a copy of the real one, in a folder that the test removes.

import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { transformWithEsbuild } from 'vite';
import { onTestFinished } from 'vitest';
import { filesUnder, stampBuild } from '../../site-plugin';
import { pathOf } from '../../start-plugin';
import { SITE } from './host';

function copyOfSite() {
  const folder = mkdtempSync(join(tmpdir(), 'kibitzer-site-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  return folder;
}

function replaceIn(path: string, before: string, after: string) {
  const text = readFileSync(path, 'utf8');
  if (!text.includes(before)) throw new Error(`${path} does not have ${before}`);
  writeFileSync(path, text.replace(before, after));
}

/** Its header says `Games NAME`. Its script has a new address, and so has each file that `changed` matches. */
export function nextBuild(name: string, changed?: RegExp) {
  const folder = copyOfSite();
  const assets = filesUnder(join(folder, 'assets'));
  const rename = (path: string, user: string) => {
    const next = `${name}-${basename(path)}`;
    replaceIn(user, basename(path), next);
    renameSync(path, join(path, '..', next));
  };
  const script = assets.find((path) => path.endsWith('.js')) ?? '';
  replaceIn(script, '"Games"', `"Games ${name}"`);
  for (const path of assets) if (changed?.test(path)) rename(path, script);
  rename(script, join(folder, 'index.html'));
  stampBuild(folder);
  return folder;
}

/** What the page of release 0.1.0 does about updates. */
function releasedPage() {
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  serviceWorker.oncontrollerchange = () => (controlled ? location.reload() : (controlled = true));
  void serviceWorker.register('offline.js').then((registration) => {
    document.querySelector('button')?.addEventListener('click', () => registration.waiting?.postMessage('update'));
  });
}

/** The service worker of release 0.1.0, with today's models and a stand-in for its page. */
export async function releasedBuild() {
  const folder = copyOfSite();
  rmSync(join(folder, 'build.json'));
  rmSync(join(folder, 'offline.js'));
  const page = `<!doctype html><button>Update</button><input><script>(${releasedPage.toString()})()</script>`;
  writeFileSync(join(folder, 'index.html'), page);
  const integrityOf = (path: string) => `sha256-${createHash('sha256').update(readFileSync(path)).digest('base64')}`;
  const files = Object.fromEntries(filesUnder(folder).map((path) => [relative(folder, path), integrityOf(path)]));
  const source = pathOf('tests/site/released/offline.ts');
  const { code } = await transformWithEsbuild(readFileSync(source, 'utf8'), source, {
    define: { BUILD: JSON.stringify({ name: 'released', files }) },
  });
  writeFileSync(join(folder, 'offline.js'), code);
  return folder;
}
