import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, count, DESKTOP, expectAccessible, paste, PHONE, target, texts, withApp } from './browser';
import { status } from './reading';
import { projectFile } from './server';

const open = withApp();

const OPENING = 'size: 3x3\nmoves: b3-b4 b1-b2 c2-d2 a1-b1 a4-b4 b1-c1\n';
const LANDSCAPE = { width: 740, height: 360 };

/** Its first two lines show without scrolling, on a phone that is held either way. */
async function expectInSight(page: Page, selector: string) {
  for (const size of [LANDSCAPE, PHONE.viewport]) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    expect((await page.locator(selector).first().boundingBox())?.y, selector).toBeLessThan(size.height - 40);
  }
}

test('a hint values a line without playing it, and steps through what follows', async () => {
  const page = await open(PHONE);
  await paste(page, `${OPENING}seats: human level2`);
  await button(page, 'Hint').tap();
  await texts(page, '.status .unseen').toEqual(['Level 2 played b1-c1. ']);
  await button(page, 'Why not…?').tap();
  await target(page, 'c1-d1').tap();
  await texts(page, '.verdict h2').toEqual(['Your idea: loses 2']);
  await texts(page, '.versus .value').toEqual(['−3', '−1']);
  await texts(page, '.gap td:last-child').toEqual(['−2']);
  await texts(page, '.line-name').toEqual(expect.arrayContaining(['c1', 'd1']));
  await count(page, '.dots .line').toBe(6);
  await expectInSight(page, '.reason');
  await expectAccessible(page);

  await button(page, 'What follows').tap();
  await status(page).toBe('What follows: move 1 of 18');
  await count(page, '.area.player2 rect').toBe(5);
  await page.keyboard.press('End');
  await texts(page, '.player strong').toEqual(['3', '6']);
  await page.keyboard.press('ArrowLeft');
  await count(page, '.dots .line').toBe(23);
  await page.keyboard.press('Escape');
  await count(page, '.dots .line').toBe(6);
  await button(page, 'Play it').tap();
  await texts(page, '.moves .notation').toContain('c1-d1');
});

test('an analysis has its answer first, names its players and lines as the board does, and keeps its keys', async () => {
  const page = await open(PHONE);
  await paste(page, `names: Ana, Ben\n${OPENING}`);
  await texts(page, '.player .name').toEqual(['Ana', 'Ben']);
  await texts(page, '.reason').toEqual([expect.stringMatching(/[a-d]\d-[a-d]\d/)]);
  await expectInSight(page, '.reason');
  await expectInSight(page, 'button:has-text("Play from here")');
  await page.getByLabel('Notation').selectOption('golem');
  await texts(page, '.reason').toEqual([expect.not.stringMatching(/[a-d]\d-[a-d]\d/)]);
  await page.getByLabel('Show chains').press('Space');
  await page.keyboard.press('ArrowLeft');
  await count(page, '.dots .line').toBe(5);
});

test('a hint in Cascadia answers which pair, and why not another move, without notation', async () => {
  const page = await open(PHONE);
  await paste(
    page,
    `seats: human\n${projectFile('tests/formats/cascadia-game.txt').split('\n').slice(0, 21).join('\n')}`,
  );
  await button(page, 'Hint').tap();
  await texts(page, '.slot .number').toEqual(['1', '2', '3', '4']);
  await count(page, '.pairs button').toBe(4);
  await count(page, '.slot .behind').toBe(4);
  await expectInSight(page, '.reason');

  await page.keyboard.press('3');
  await button(page, /^Lay the tile/)
    .last()
    .tap();
  await button(page, 'No token').tap();
  await button(page, 'Why not?').tap();
  await texts(page, '.verdict h2').toEqual([expect.stringMatching(/^Your idea: loses/)]);
  await count(page, '.advice[aria-busy=false]').toBe(1);
  await count(page, '.gap tr').toBeGreaterThan(0);
  await count(page, '.moves button').toBe(3);
  const named = (await page.locator('.reason').innerText()).match(/-?\d+,-?\d+/g) ?? [];
  await texts(page, 'text.meant').toEqual(expect.arrayContaining(named));
  expect(await page.content()).not.toMatch(/@-?\d/);
  await expectAccessible(page);
});

test('a question is asked and followed with the keyboard alone', async () => {
  const page = await open(DESKTOP);
  await paste(page, OPENING);
  await count(page, '.badge.exact').toBe(18);
  await button(page, 'Why not…?').press('Enter');
  await page.getByRole('application').press('Enter');
  await texts(page, '.versus .notation').toEqual(['c1-d1', 'b2-b3']);
  await button(page, 'What follows').press('Enter');
  await page.keyboard.press('ArrowRight');
  await count(page, '.dots .line').toBe(8);
  await button(page, 'Analyse').press('Enter');
  await count(page, '.moves button').toBe(24);
  await count(page, '.dots .line').toBe(8);
});
