import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const WHOLE = ['chromium', 'chromium-browser'];
// The shell is quicker, but knows nothing of installing an app, and would find no fault with any manifest.
const NAMES = { whole: WHOLE, any: ['chromium-headless-shell', ...WHOLE] };

/** A name that the page takes for one on a network, and that leads to loopback. */
export const LAN_NAME = 'laptop.test';

export type Build = keyof typeof NAMES;

function findChromium(build: Build) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = NAMES[build].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.KIBITZER_CHROMIUM ?? places.find(existsSync);
  if (!found) throw new Error(`no ${NAMES[build][0]} on PATH: install it, or name a Chromium in KIBITZER_CHROMIUM`);
  return found;
}

export function launch(build: Build) {
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
  ];
  return chromium.launch({ executablePath: findChromium(build), args });
}
