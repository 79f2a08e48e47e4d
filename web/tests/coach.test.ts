import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, count, DESKTOP, expectAccessible, paste, PHONE, target, texts, withApp } from './browser';
import { downloaded } from './reading';
import { projectFile } from './server';

const open = withApp();

const heading = (page: Page) => expect.poll(() => page.locator('.words h2').first().textContent());
const topic = (page: Page, name: string) => page.getByRole('link', { name });
const learn = (page: Page, game: string) =>
  page.getByRole('region', { name: game }).getByRole('button', { name: 'Learn' }).click();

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

test('a lesson answers a wrong line, and goes on where it was left', async () => {
  const page = await open(PHONE);
  await learn(page, 'Dots and Boxes');
  await topic(page, 'The rules').waitFor();
  await expectAccessible(page);
  await topic(page, 'The rules').tap();
  await target(page, 'a1-b1').tap();
  await count(page, '.dots .line').toBe(2);
  await button(page, 'Next step').tap();
  await target(page, 'c1-c2').tap();
  await heading(page).toBe('Not quite');
  await expectAccessible(page);
  await page.reload();
  await heading(page).toBe('Not quite');
  await button(page, 'Lessons').tap();
  await topic(page, 'The rules').tap();
  await heading(page).toBe('The rules · 2/4');
  await button(page, 'Hint').tap();
  await count(page, '.suggested').toBe(1);
  await target(page, 'b1-b2').tap();
  await heading(page).toBe('Well done');
  await button(page, 'Lessons').tap();
  expect(await topic(page, 'The rules').textContent()).toContain('2/4');
});

test('a step that is skipped is not done, and the lesson comes back to it', async () => {
  const page = await open(DESKTOP);
  await learn(page, 'Dots and Boxes');
  await topic(page, 'The rules').click();
  await button(page, 'Skip').click();
  await heading(page).toBe('The rules · 2/4');
  await page.reload();
  await target(page, 'b1-b2').click();
  await button(page, 'Next step').click();
  await heading(page).toBe('The rules · 3/4');
  await page.keyboard.press('ArrowRight');
  await heading(page).toBe('The rules · 4/4');
  await button(page, 'Skip').click();
  expect(await topic(page, 'The rules').textContent()).toContain('1/4');
  await topic(page, 'The rules').click();
  await heading(page).toBe('The rules · 1/4');
});

test('Cascadia has lessons and puzzles, and its levels show their ratings', async () => {
  const page = await open(PHONE);
  await learn(page, 'Cascadia');
  await topic(page, 'Bears').tap();
  await page.locator('.market').waitFor();
  await button(page, 'Hint').tap();
  await button(page, /^Play /).tap();
  await heading(page).toBe('Well done');
  await button(page, 'Lessons').tap();
  await topic(page, 'All themes').tap();
  await page.locator('.market').waitFor();
  await button(page, 'Answer').tap();
  await heading(page).toBe('The answer');
  await page.getByText(/first try: 0 of/).waitFor();
  await expectAccessible(page);

  await page.goto(page.url().replace(/#.*/, '#/new/cascadia'));
  await page.getByLabel('Player 2').selectOption({ label: 'Level 1 · Elo 400' });
  await page.getByText('Level 1: Looks at two pairs').waitFor();
});

async function withStoredProgress() {
  const stored: Record<string, object> = JSON.parse(projectFile('tests/formats/browser-notebook-1.json'));
  const page = await open(DESKTOP);
  await page.evaluate(
    (entries) => entries.forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    Object.entries(stored),
  );
  await page.reload();
  await learn(page, 'Dots and Boxes');
  expect(await topic(page, 'The rules').textContent()).toContain('4/4');
  await topic(page, 'Your own mistakes').click();
  await page.getByText('first try: 1 of 2').waitFor();
  return page;
}

test('stored progress opens, and an answer at the first try solves a puzzle', async () => {
  const page = await withStoredProgress();
  await target(page, 'd1-d2').click();
  await page.getByText('first try: 2 of 2').waitFor();
});

test.each(['a wrong move', 'Answer'])('after %s, no reload or Skip gives a puzzle a new first try', async (miss) => {
  const page = await withStoredProgress();
  await (miss === 'Answer' ? button(page, miss) : target(page, 'c1-c2')).click();
  const verdict = miss === 'Answer' ? 'The answer' : 'There is a better move · loses 8';
  await heading(page).toContain(verdict);
  await page.reload();
  await heading(page).toContain(verdict);
  await button(page, 'Skip').click();
  await heading(page).toMatch(/^Puzzle/);
  await button(page, 'Skip').click();
  await heading(page).toMatch(/^Puzzle/);
  await target(page, 'd1-d2').click();
  await heading(page).toBe('Right');
  await page.getByText('Solved at a later try: 1.').waitFor();
  await button(page, 'Puzzles').click();
  expect(await topic(page, 'Your own mistakes').textContent()).toContain('1/2');
});
