import { statSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { filesUnder } from '../../site-plugin';
import { button, PHONE, withApp } from '../browser';
import { type Host, host, SITE } from './host';

export const MODEL = /cascadiaModel/;
export const SCANNER = /cascadiaScanner/;

/** Returns the way to visit a host of the test's own, as a new user with a phone. The test can move the page's clock. */
export function withSite() {
  const open = withApp('whole');
  return async (prepare?: (site: Host) => unknown) => {
    const site = await host();
    onTestFinished(site.stop);
    // A page that is not to finish loading cannot be waited for, so the tab first gets an empty one.
    site.rewrite = () => Buffer.from('<html></html>');
    const page = await open({ ...PHONE, serviceWorkers: 'allow' }, site.url);
    site.rewrite = (_, bytes) => bytes;
    await page.clock.install();
    await prepare?.(site);
    await page.reload({ waitUntil: 'commit' });
    return { site, page };
  };
}

export const megabytes = ({ sent }: Host, files = /./) =>
  [...sent].reduce((sum, [name, size]) => sum + (files.test(name) ? size : 0), 0) / 1e6;

export const megabytesOnDisk = (files: RegExp) =>
  filesUnder(SITE).reduce((sum, path) => sum + (files.test(path) ? statSync(path).size : 0), 0) / 1e6;

export const play = (page: Page, game: string) =>
  page.getByRole('region', { name: game }).getByRole('button', { name: 'Play', exact: true }).tap();

export const ready = (page: Page) => button(page, 'Ready for use offline').waitFor();

/** Lets the page's timers run until the condition holds, with nothing done by the user. */
export const inTime = (page: Page, condition: () => Promise<boolean> | boolean, step = 5000) =>
  expect
    .poll(async () => (await condition()) || (await page.clock.fastForward(step), false), { interval: 400 })
    .toBe(true);

/** Starts a game of Cascadia, and asks for advice, which needs the largest file. */
export async function askCascadiasBot(page: Page) {
  await play(page, 'Cascadia');
  await button(page, 'Hint').tap();
}

/** Plays the advised move, and waits for the bot's. */
export async function expectCascadiasBotToPlay(page: Page) {
  await page.locator('.turn .primary').tap();
  // In some deals the advice is to clear three alike, which does not end the turn.
  if ((await page.locator('.moves button').first().textContent())?.includes('three alike')) {
    await button(page, 'Hint').tap();
    await page.locator('.turn .primary').tap();
  }
  await page.locator('.moves .draft').nth(1).waitFor();
}

/** With the host gone, a new tab starts and plays. */
export async function expectToWorkOffline(page: Page, site: Host) {
  await site.stop();
  const tab = await page.context().newPage();
  await tab.goto(`${site.url}?from=home-screen`);
  await askCascadiasBot(tab);
  await expectCascadiasBotToPlay(tab);
  return tab;
}
