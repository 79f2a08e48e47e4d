import { execFileSync } from 'node:child_process';
import { deflateSync, inflateSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  button,
  count,
  DESKTOP,
  expectAccessible,
  paste,
  PHONE,
  sharedLink,
  sharedText,
  texts,
  withApp,
} from './browser';
import { servedOnLan } from './lan';
import { downloaded, status } from './reading';
import { command, projectFile } from './server';
import { ON_SITE } from './site/host';

const open = withApp();

const follow = (page: Page, link: string) => page.goto(page.url().replace(/(#.*)?$/, link.slice(link.indexOf('#'))));
const alert = (page: Page) => expect.poll(() => page.getByRole('alert').textContent());
const score = (input: string) => execFileSync(command, ['score', '-', '--json'], { input, encoding: 'utf8' });

async function playAdvised(page: Page, rank: number, total: number) {
  await page.locator('.advice li button').nth(rank).click();
  await page.locator('.turn .primary').click();
  await count(page, '.moves button').toBe(total);
}

test('a stored analysis opens whole, and is written again as it was', async () => {
  const stored = projectFile('tests/formats/analysis-1.txt');
  const variations = stored.slice(stored.indexOf('#'));
  expect(score(stored)).toBe(score(stored.replace(variations, '')));
  const page = await open(DESKTOP);
  const mailed = stored.replace(/^/gm, '> ').replaceAll('\n', ' \r\n').replaceAll('move ', 'move\u00a0');
  for (const text of [stored, mailed, stored.toUpperCase()]) {
    await paste(page, text);
    await count(page, 'dialog').toBe(0);
    await texts(page, '.variation .variation .notation').toEqual(['a2-a3']);
    await texts(page, '.moves [aria-current=true] .notation').toEqual(['a2-a3']);
    expect(await sharedText(page)).toContain(variations);
  }
  await button(page, 'Games').click();
  expect(await downloaded(page)).toContain(variations);

  await paste(page, stored.replace('a2-a3', 'a1-b1'));
  await alert(page).toMatch(/^Variation 2 cannot be read: .*a1-b1/);
  await page.reload();
  expect(await page.getByRole('textbox').inputValue()).toBe(stored.replace('a2-a3', 'a1-b1'));
});

test('an analysis of Cascadia is shared with every variation and its draws, but not its deal', async () => {
  const page = await open(DESKTOP);
  await paste(page, `${projectFile('tests/formats/cascadia-game.txt').split('\n').slice(0, 20).join('\n')}\ndeal: 5`);
  await page.getByLabel('Bot', { exact: true }).selectOption('brute');
  await button(page, 'Start').click();
  await count(page, '.moves [aria-current=true]').toBe(0);
  await playAdvised(page, 3, 3);
  await playAdvised(page, 0, 4);
  const [text, link] = [await sharedText(page), await sharedLink(page, 'analysis')];
  expect(text).toMatch(/# variation 1, after move 0 of the game:\n# .* draw /);
  expect(text).not.toContain('deal');
  expect(score(text)).toBe(score(text.slice(0, text.indexOf('#'))));

  const other = await open(DESKTOP);
  await follow(other, link);
  await count(other, '.variation button').toBe(2);
  expect(await sharedText(other)).toBe(text);
});

test('a running game is shared without the draws to come, and opens with no advice', async () => {
  const page = await open(PHONE);
  const lines = projectFile('tests/formats/cascadia-game.txt').split('\n');
  await paste(page, `${lines.slice(0, 20).join('\n')}\nseats: human\ndeal: 5`);
  await button(page, 'Undo').tap();
  await button(page, 'Redo').and(page.locator('[aria-disabled=false]')).waitFor();
  await texts(page, '.moves [aria-current=true] small').toContain('1');
  await expect.poll(() => sharedText(page)).not.toContain(lines[19]);
  const [text, link] = [await sharedText(page), await sharedLink(page, 'play')];
  expect(text).toContain(lines[18]);
  expect(text).not.toContain('deal');
  await button(page, 'Share').tap();
  await page.getByText('There is no link').waitFor();
  await count(page, 'dialog textarea').toBe(1);
  await expectAccessible(page);
  expect(await downloaded(page)).toBe(text);

  const other = await open(PHONE);
  await paste(other, `Your turn: ${link.replace(/^.*#/, 'http://127.0.0.1:1/#').replace(/.{70}/g, '$&\n')}.`);
  await status(other).toContain('Your move');
  await count(other, '.moves button').toBe(1);
  await count(other, '.advice, .turn .primary').toBe(0);
});

test.skipIf(ON_SITE)(
  'on a network a game has a link, without the token or the deal, that opens it for play',
  async () => {
    const address = await servedOnLan();
    const page = await open(PHONE, address.href);
    await paste(page, `${projectFile('examples/cascadia.txt')}\nseats: human human\ndeal: 5`);
    const [text, link] = [await sharedText(page), await sharedText(page, 'Copy the link')];
    const [start, packed = ''] = link.split('#/link/2/play/');
    expect(address.search).toMatch(/token=\w+/);
    expect(start).toBe(`${address.origin}/`);
    expect(inflateSync(Buffer.from(packed, 'base64url')).toString()).toBe(text);
    expect(text).not.toContain('deal');

    const other = await open(PHONE, address.href);
    await other.goto(link);
    await status(other).toContain('to move');
    await count(other, '.advice, .turn .primary').toBe(0);
  },
);

test.each([1, 2])('a link of version %i opens, and says so if it was cut short', async (version) => {
  const link = projectFile(`tests/formats/link-${version}.txt`).trim();
  const page = await open(DESKTOP);
  const start = link.indexOf('link/') + 'link/'.length;
  for (const end of [start, start + 5, start + 14, start + 40, -11, -10, -9, -8, -1]) {
    await follow(page, link.slice(0, end));
    await alert(page).toContain('cut short');
    await page.goBack();
    await count(page, '[role=alert]').toBe(0);
  }
  await count(page, '.saved li').toBe(0);
  await follow(page, link);
  await texts(page, '.moves .notation').toEqual(['a1-b1', 'a1-a2', 'b1-b2', 'a2-b2']);
});

test('what is left of a link without a check can be opened, and other bad links are refused', async () => {
  const page = await open(DESKTOP);
  await follow(page, projectFile('tests/formats/link-1.txt').trim().slice(0, -4));
  await button(page, 'Open the part that is there').click();
  await texts(page, '.moves .notation').toEqual(['a1-b1', 'a1-a2', 'b1-b2']);
  const link = projectFile('tests/formats/link-2.txt').trim();
  for (const [bad, message] of [
    [`${link.slice(0, -20)}${link.at(-20) === 'A' ? 'B' : 'A'}${link.slice(-19)}`, 'changed on its way'],
    [link.replace('/2/', '/3/'), 'a later version'],
    [`#/link/2/play/${deflateSync(Buffer.alloc(2 << 20, ' ')).toString('base64url')}`, 'over the limit'],
  ]) {
    await follow(page, bad ?? '');
    await alert(page).toContain(message);
  }
});
