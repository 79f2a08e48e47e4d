import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, count, DESKTOP, expectAccessible, paste, PHONE, texts, withApp } from './browser';
import { downloaded } from './reading';
import { projectFile } from './server';

const open = withApp();

const heading = (page: Page) => expect.poll(() => page.locator('.words h2').first().textContent());

test('a reason tints its boxes, and is given in Indonesian', async () => {
  const page = await open({ ...DESKTOP, locale: 'id-ID' });
  await page.goto(
    `${page.url()}#/link/1/analysis/${Buffer.from(projectFile('examples/dots.txt')).toString('base64url')}`,
  );
  await texts(page, '.reason').toEqual([expect.stringContaining('Menolak 2 kotak')]);
  await count(page, 'use.meant').toBe(2);
});

test('a pasted tournament game is reviewed, tried again, and its mistakes are practised', async () => {
  const page = await open(PHONE);
  await paste(page, '2,b5e2b1a4e4d5d1c2d3c4b3a2');
  await button(page, 'Review').tap();
  await heading(page).toBe('Move 4 · Inaccuracy · loses 2');
  await expectAccessible(page);
  await count(page, '.graph .course').toBe(1);
  const played = await page.locator('.suggested').getAttribute('transform');
  await button(page, 'Better').tap();
  await heading(page).toContain('Best');
  expect(await page.locator('.suggested').getAttribute('transform')).not.toBe(played);

  expect(await downloaded(page, 'Save as a page')).toContain('Turning points');
  const number = Number(await page.locator('.turning small').first().textContent());
  await button(page, 'Try again from here').first().tap();
  await page.getByText('Your move').waitFor();
  await count(page, '.dots .line').toBe(number - 1);

  await page.goBack();
  await page.getByLabel('Which player were you?').selectOption('2');
  await button(page, 'Practise the mistakes').tap();
  await heading(page).toContain('Puzzle 1 of');
});

test("trying a bot's move again changes places with it", async () => {
  const page = await open(DESKTOP);
  await paste(page, `${projectFile('examples/dots-game.txt')}seats: human level2`);
  await button(page, 'Review').click();
  await button(page, 'Try again from here').first().click();
  await texts(page, '.player .name').toEqual(['Level 2', 'You']);
});

test('a review of Cascadia splits the score into parts that add up', async () => {
  const page = await open(DESKTOP);
  await paste(page, projectFile('tests/formats/cascadia-game.txt').split('\n').slice(0, 21).join('\n'));
  await button(page, 'Review').click();
  const parts = page.locator('.card', { hasText: 'Luck and skill' }).locator('tbody td');
  await parts.first().waitFor();
  const [expected = 0, luck = 0, decisions = 0, score = NaN] = (await parts.allTextContents()).map((text) =>
    Number(text.replace('−', '-')),
  );
  expect(expected + luck + decisions).toBeCloseTo(score);
  await expectAccessible(page);
});
