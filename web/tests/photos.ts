import type { Locator, Page } from 'playwright-core';
import type { CascadiaView, Scan, ScannedCell } from '../src/engine/protocol';
import { button } from './browser';
import { PHOTO, projectFile } from './server';
import { askNative } from './site/engines';

export async function beginEntry(page: Page, screen: RegExp, players: number) {
  await button(page, screen).tap();
  await page.locator(`[data-key=players${players}]`).tap();
  await button(page, 'Continue').tap();
}

/** Taps the button that opens the camera, and answers in the camera's place. */
export async function givePhoto(page: Page, file: Parameters<Locator['setInputFiles']>[0] = PHOTO) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('label:has([capture])').tap()]);
  await chooser.setFiles(file);
}

type Seen = Partial<Pick<Scan, 'cells' | 'market'>>;

const [game] = askNative([{ command: 'view', position: projectFile('web/tests/four-boards.txt') }]);
export const BOARDS = (game as unknown as CascadiaView).boards;

export const cellsOf = (seat: number): ScannedCell[] =>
  (BOARDS[seat]?.tiles ?? []).map(({ cell, q, r, tile, token }) => ({
    ...{ cell, q, r, tile, token },
    ...{ x: 0, y: 0, corners: [], confidence: 1, alternatives: [] },
  }));

/** The engine reads each photo, but what it sees depends on its network. So these take the place of that, in turn. */
export const seeInPhotos = (page: Page, seen: Seen[]) =>
  page.evaluate((queue) => {
    const { parse } = JSON;
    JSON.parse = (text: string) => {
      const answer = parse(text);
      return answer?.gaps ? { ...answer, gaps: [], ...queue.shift() } : answer;
    };
  }, seen);
