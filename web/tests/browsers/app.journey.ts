// The main journeys, in each browser, on the static site and under `kibitzer serve`.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PHOTO, projectFile } from '../server';
import { BROWSERS } from './drivers';
import { beginEntry, expectPhotoToBeRead, home, PLATFORMS, playAdvisedMove, startPlatform } from './steps';
import { type Tab, withBrowser } from './tab';

async function paste(tab: Tab, text: string) {
  await tab.press('Open( a file.*)?');
  await tab.type('dialog textarea', text);
  await tab.tap('dialog button', /^Open$/);
}

async function sharedText(tab: Tab) {
  await tab.press('Share');
  const text = await tab.value('textarea', /^Copy the text$/);
  await tab.press('Close');
  return text;
}

/** The example, with the note by which a camera says that a photo is to be turned a quarter to the right. */
function turnedPhoto() {
  const folder = mkdtempSync(join(tmpdir(), 'kibitzer-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const note = Buffer.from('ffe100224578696600004d4d002a000000080001011200030000000100060000' + '00000000', 'hex');
  const photo = readFileSync(PHOTO);
  const path = join(folder, 'turned.jpg');
  writeFileSync(path, Buffer.concat([photo.subarray(0, 2), note, photo.subarray(2)]));
  return path;
}

const photoShape = (tab: Tab) =>
  tab.evaluate(() => {
    const { width, height } = document.querySelector('canvas') ?? {};
    return [width, height];
  });

describe.for(BROWSERS.flatMap((browser) => PLATFORMS.map((platform) => [browser, platform] as const)))(
  '%s, %s',
  ([browser, platform]) => {
    const open = withBrowser(browser, `${browser}-${platform}`);
    // A new port is a new origin, with nothing stored.
    const visit = async (route = '') => open((await startPlatform(platform)).url + route);

    test('a whole game of Dots and Boxes, with a hint, an undo and a reload, is saved', async () => {
      const tab = await visit();
      await tab.see('.game button', /^Set up$/);
      await tab.look('home');
      await home(tab, 'Dots and Boxes', 'Set up');
      await tab.press('3×3');
      await tab.choose('.halves .field:last-child select', 'greedy');
      await tab.look('setup');
      await tab.press('Start the game');
      await tab.target('a1-b1');
      await tab.count('.moves button').toBe(2);
      await tab.press('Undo');
      await tab.count('.dots .line').toBe(0);
      await tab.press('Redo');
      await tab.count('.dots .line').toBe(2);
      await tab.press('Hint');
      await tab.count('.suggested').toBe(1);
      await tab.look('dots');
      const text = await sharedText(tab);
      await tab.reload();
      expect(await sharedText(tab)).toBe(text);

      while ((await tab.read('.status.over')).length === 0) {
        const moves = (await tab.read('.moves button')).length;
        await tab.tap('.target');
        await tab.count('.moves button').toBeGreaterThan(moves);
        await tab.see('.status:not(.thinking)');
      }
      const [mine = 0, theirs = 0] = (await tab.read('.player strong')).map(Number);
      expect(mine + theirs).toBe(9);
      await tab.press('Games');
      await tab.count('.saved li').toBe(1);
      await tab.look('library');
      await tab.tap('.saved a');
      await tab.count('.moves button').toBe(24);
    });

    test('Cascadia is played against the bot, by hand and by a hint', async () => {
      const tab = await visit();
      await home(tab, 'Cascadia', 'Play');
      await tab.tap('.market button', /^Slot 2/);
      await tab.tap('.target', /^Lay the tile/);
      await tab.look('cascadia-turn');
      if ((await tab.read('.target[aria-label*="Put the token here"]')).length > 0)
        await tab.tap('.target', /Put the token here/);
      await tab.tap('.turn .primary');
      await tab.count('.moves .draft').toBe(2);
      await playAdvisedMove(tab);
      await tab.count('.moves .draft').toBe(4);
      await tab.look('cascadia');
      await tab.press('Undo');
      await tab.see('.stage', /Turns left: 19/);
      await tab.reload();
      await tab.see('.stage', /Turns left: 19/);
    });

    test('a shared link opens an analysis, whose text can be copied', async () => {
      const packed = deflateSync(projectFile('examples/dots.txt')).toString('base64url');
      const tab = await visit(`#/link/2/analysis/${packed}`);
      await tab.count('.badge.exact').toBe(9);
      await tab.texts('.badge.best').toEqual(['+5']);
      await tab.look('analysis');
      await tab.target('d1-d2');
      await tab.texts('.moves .notation').toEqual(['d1-d2']);
      await tab.press('Share');
      await tab.press('Copy the text');
      await tab.see('button', /^Copied/);
      await tab.look('share');
    });

    test('a pasted game is reviewed, and the review is kept', async () => {
      const tab = await visit();
      await paste(tab, '2,b5e2b1a4e4d5d1c2d3c4b3a2');
      await tab.press('Review');
      await tab.see('.words h2', /^Move 4 · Inaccuracy · loses 2$/);
      await tab.look('review');
      await tab.reload();
      await tab.see('.graph .course');
    });

    test('a lesson and a puzzle answer a move', async () => {
      const tab = await visit();
      await home(tab, 'Dots and Boxes', 'Learn');
      await tab.tap('a', /The rules/);
      await tab.target('a1-b1');
      await tab.press('Next step');
      await tab.target('c1-c2');
      await tab.see('.words h2', /^Not quite$/);
      await tab.look('lesson');
      await tab.open((await tab.url()).replace(/#.*/, '#/puzzles/cascadia/all'));
      await tab.press('Answer');
      await tab.see('.words h2', /^The answer$/);
      await tab.look('puzzle');
    });

    test('a table is entered by hand, outlasts a reload, and gets advice', async () => {
      const tab = await visit();
      await beginEntry(tab, /^Table assistant/);
      for (const key of ['starter1', 'fm', 'fm(BH)', 'S', 'p', 'p(F)', 'H', 'rw', 'rw(SH)', 'B', 'f', 'f(E)', 'F'])
        await tab.tap(`[data-key="${key}"]`);
      await tab.look('entry');
      await tab.reload();
      await tab.press('Best moves');
      await tab.see('.steps span', /^Take tile \d and /);
      await tab.look('table');
    });

    test('a photo is read, and turned as its camera says', async () => {
      const tab = await visit();
      await beginEntry(tab, /^Score sheet/);
      await expectPhotoToBeRead(tab, PHOTO);
      await tab.look('photo');
      const [width, height] = await photoShape(tab);
      expect(width).not.toBe(height);
      await tab.back();
      await expectPhotoToBeRead(tab, turnedPhoto());
      expect(await photoShape(tab)).toEqual([height, width]);
      await tab.press('Use this board');
      await tab.tap('[data-key="0"]');
      await tab.see('.table-status', /^Final score: [1-9]/);
      await tab.look('score');
    });
  },
);
