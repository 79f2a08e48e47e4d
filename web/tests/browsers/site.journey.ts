// What only the static site does: its engine in each browser's WebAssembly, its threads, and use offline.

import { describe, expect, test } from 'vitest';
import { PHOTO } from '../server';
import { askNative, askSite, SHARED_WORK, untimed } from '../site/engines';
import { BROWSERS } from './drivers';
import { beginEntry, expectPhotoToBeRead, home, playAdvisedMove, startPlatform } from './steps';
import { withBrowser } from './tab';

describe.for(BROWSERS)('%s', (browser) => {
  const open = withBrowser(browser, `${browser}-site`);

  async function firstVisit() {
    const site = await startPlatform('site');
    const tab = await open(site.url);
    await tab.see('button', /^Ready for use offline$/);
    return { site, tab };
  }

  test('after one visit it plays and reads a photo without the network', async () => {
    const { site, tab } = await firstVisit();
    await home(tab, 'Dots and Boxes', 'Play');
    await tab.target('c3-d3');
    await tab.count('.moves button').toBe(2);
    await site.stop();
    await tab.reload();
    await tab.count('.moves button').toBe(2);
    await tab.open(`${site.url}?from=home-screen`);
    await home(tab, 'Cascadia', 'Play');
    await playAdvisedMove(tab);
    await tab.count('.moves .draft').toBe(2);
    await tab.tap('header a');
    await beginEntry(tab, /^Score sheet/);
    await expectPhotoToBeRead(tab, PHOTO);
  });

  test("the engine gives the command's answers, with and without threads, and can be cancelled", async () => {
    const { tab } = await firstVisit();
    const expected = askNative(SHARED_WORK).map(untimed);
    const endless = { command: 'advise', position: 'size: 9x9', bot: 'minimax', time: 3600, interim: true };
    for (const isolated of [false, true]) {
      if (isolated) await tab.reload();
      expect(await tab.evaluate(() => crossOriginIsolated && 'SharedArrayBuffer' in window)).toBe(isolated);
      expect((await askSite(tab, SHARED_WORK)).map(untimed)).toEqual(expected);
      const answers = await askSite(tab, [endless, { command: 'about' }]);
      expect(answers.at(-1)).toMatchObject({ id: 1, games: {} });
    }
  });
});
