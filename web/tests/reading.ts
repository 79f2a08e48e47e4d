import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { button } from './browser';

export const status = (page: Page) => expect.poll(() => page.locator('.status').textContent());

/** The file that the first button of this name gives. */
export async function downloaded(page: Page, name = 'Download') {
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, name).first().click()]);
  return readFileSync(await saved.path(), 'utf8');
}

/** Waits until the server has taken all the games and progress that the browser held. */
export const handedOver = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => /:(item|learned):/.test(key))))
    .toEqual([]);
