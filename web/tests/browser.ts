import axe from 'axe-core';
import { deflateSync } from 'node:zlib';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launch, type Build } from './chromium';
import { removeDataFolders, serve, type Server } from './server';
import { host, ON_SITE } from './site/host';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Starts a browser for a file of tests, and returns the way to open the app as a new user. */
export function withApp(build: Build = 'any') {
  let browser: Browser;
  let site: Server | undefined;
  beforeAll(async () => {
    [browser, site] = await Promise.all([launch(build), ON_SITE ? host() : undefined]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.stop()]).then(removeDataFolders));

  return async (options: BrowserContextOptions, address = site?.url) => {
    // A server keeps its users' games, so each new user has a new one.
    const server = address ? undefined : await serve();
    const url = address ?? server?.url ?? '';
    const context = await browser.newContext({
      locale: 'en-GB',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options,
    });
    context.setDefaultTimeout(15_000);
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    const ours = [url.replace(/\?.*/, ''), 'blob:'];
    context.on(
      'request',
      (request) => ours.some((start) => request.url().startsWith(start)) || faults.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      await server?.stop();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

export const LAN = ['--lan', '--address', '127.0.0.1'];

/** A server that stops when the test ends. */
export async function started(...parameters: Parameters<typeof serve>) {
  const server = await serve(...parameters);
  onTestFinished(() => server.stop());
  return { ...server, port: new URL(server.url).port };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const target = (page: Page, id: string) => page.locator(`[data-target="${id}"]`);
export const texts = (page: Page, selector: string) => expect.poll(() => page.locator(selector).allTextContents());
export const count = (page: Page, selector: string) => expect.poll(() => page.locator(selector).count());

export async function paste(page: Page, text: string) {
  await button(page, /^Open( a file.*)?$/).click();
  await page.getByRole('textbox', { name: /as text/ }).fill(text);
  await page.getByRole('dialog').getByRole('button', { name: 'Open' }).click();
}

export async function sharedText(page: Page, label = 'Copy the text') {
  await button(page, 'Share').click();
  const text = await page.getByRole('textbox', { name: label }).inputValue();
  await page.keyboard.press('Escape');
  return text;
}

/** A link to what Share gives. The page makes none on loopback, where nobody else could open it. */
export async function sharedLink(page: Page, destination: string) {
  const packed = deflateSync(await sharedText(page)).toString('base64url');
  return page.url().replace(/#.*/, `#/link/2/${destination}/${packed}`);
}

/** What axe-core finds, whether the page is wider than the screen, and on a touch screen any target under 44 px. */
export async function accessibilityFaults(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
      preload: false,
    });
    const controls = matchMedia('(pointer: coarse)').matches
      ? document.querySelectorAll('button, a, select, summary, .target')
      : [];
    const small = [...controls].filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 43.5;
    });
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
      ...small.map((control) => `too small: ${control.outerHTML.slice(0, 150)}`),
      ...(document.documentElement.scrollWidth > document.documentElement.clientWidth ? ['too wide'] : []),
    ];
  });
}

export const expectAccessible = async (page: Page) => expect(await accessibilityFaults(page)).toEqual([]);
