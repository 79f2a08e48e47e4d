// Starts Firefox and WebKit through their WebDriver servers, on the display that the caller has.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { vi } from 'vitest';

export const PHONE = { width: 360, height: 740 };

const FIREFOX_PREFERENCES = {
  'intl.accept_languages': 'en-GB',
  'ui.prefersReducedMotion': 1,
  // A finger is the only pointer.
  'ui.primaryPointerCapabilities': 1,
  'ui.allPointerCapabilities': 1,
  'widget.gtk.overlay-scrollbars.enabled': true,
  // It reaches nothing but the tests' own addresses, which need no name looked up.
  'network.proxy.type': 0,
  'network.dns.disabled': true,
};

const WEBKIT_OPTIONS = {
  // Safari lets an isolated page share memory, and WebKitGTK does only when it is told to.
  JSC_useSharedArrayBuffer: '1',
  // Without a graphics card, it would spend its time imitating one.
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};

/** MiniBrowser's toolbar is wider than a phone, until GTK finds this style in its folder of settings. */
const GTK_STYLE = '* { min-width: 0; margin: 0; padding: 0; }';

function settingsFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kibitzer-'));
  mkdirSync(join(folder, 'gtk-3.0'));
  writeFileSync(join(folder, 'gtk-3.0/gtk.css'), GTK_STYLE);
  writeFileSync(join(folder, 'gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  return folder;
}

/** The library's types leave this out. */
type WithBidi = WebDriver & { getBidi(): Promise<{ send(command: object): Promise<unknown> }> };

const DRIVERS = {
  firefox: {
    server: 'geckodriver',
    flags: ['--websocket-port=0'],
    // Its window cannot be as narrow as a phone.
    async narrow(driver: WebDriver) {
      const params = { context: await driver.getWindowHandle(), viewport: PHONE };
      await (await (driver as WithBidi).getBidi()).send({ method: 'browsingContext.setViewport', params });
    },
    capabilities: { browserName: 'firefox', webSocketUrl: true, 'moz:firefoxOptions': { prefs: FIREFOX_PREFERENCES } },
  },
  webkit: {
    server: 'WebKitWebDriver',
    flags: [],
    async narrow(driver: WebDriver) {
      const toolbar = await driver.executeScript<number>('return outerHeight - innerHeight');
      await driver
        .manage()
        .window()
        .setRect({ ...PHONE, height: PHONE.height + toolbar });
    },
    capabilities: { browserName: 'MiniBrowser' },
  },
};

export type BrowserName = keyof typeof DRIVERS;
export const BROWSERS = Object.keys(DRIVERS) as BrowserName[];

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface Running {
  driver: WebDriver;
  stop(): Promise<void>;
}

export async function startBrowser(name: BrowserName): Promise<Running> {
  const { server, flags, narrow, capabilities } = DRIVERS[name];
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  const settings = settingsFolder();
  const child = spawn(server, [`--port=${port}`, ...flags], {
    stdio: 'ignore',
    env: { ...process.env, XDG_CONFIG_HOME: settings, ...WEBKIT_OPTIONS },
  });
  const end = () => (child.kill(), rmSync(settings, { recursive: true, force: true }));
  try {
    await once(child, 'spawn');
    await vi.waitFor(() => fetch(`${address}/status`), { timeout: 60_000 });
    const timeouts = { script: 300_000, pageLoad: 120_000 };
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ ...capabilities, timeouts })
      .build();
    await narrow(driver);
    return { driver, stop: () => driver.quit().finally(end) };
  } catch (error) {
    end();
    throw error;
  }
}
