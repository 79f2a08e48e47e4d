import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, count, DESKTOP, expectAccessible, PHONE, target, texts, withApp } from './browser';
import { projectFile } from './server';

const open = withApp();

const heading = (page: Page) => expect.poll(() => page.locator('.words h2').first().textContent());
const topic = (page: Page, name: string) => page.getByRole('link', { name });
const learn = (page: Page, game: string) =>
  page.getByRole('region', { name: game }).getByRole('button', { name: 'Learn' }).click();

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
  await page.locator('.cards summary').tap();
  await texts(page, '.cards li strong').toEqual(
    ['Bear', 'Elk', 'Salmon', 'Hawk', 'Fox'].map((animal) => expect.stringMatching(`^${animal} [A-D]`)),
  );
  await button(page, 'Answer').tap();
  await heading(page).toBe('The answer');
  await texts(page, '.top .words p').toEqual([expect.stringMatching(/^(Take|Spend|Replace) [^@]*\.$/)]);
  await count(page, '.slot .chosen').toBeGreaterThan(0);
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

test.each(['a wrong move', 'Answer'])('after %s, no reload or new round gives a puzzle a first try', async (miss) => {
  const page = await withStoredProgress();
  await (miss === 'Answer' ? button(page, miss) : target(page, 'c1-c2')).click();
  const verdict = miss === 'Answer' ? 'The answer' : 'There is a better move · loses 8';
  await heading(page).toContain(verdict);
  await page.reload();
  await heading(page).toContain(verdict);
  await count(page, '.suggested').toBe(miss === 'Answer' ? 1 : 0);
  if (miss === 'Answer') await page.getByText('Draw the right side of the box in row 1, column 3.').waitFor();
  else {
    expect(await page.locator('.words').allTextContents()).not.toContainEqual(expect.stringContaining('d1-d2'));
    await button(page, 'What follows').click();
    await page.getByText('What follows: move 1 of').waitFor();
    await page.keyboard.press('Escape');
  }
  await button(page, 'Skip').click();
  await button(page, 'Try 1 of these again').click();
  await target(page, 'd1-d2').click();
  await heading(page).toBe('Right');
  await page.getByText('Solved at a later try: 1.').waitFor();
  await button(page, 'Puzzles').click();
  expect(await topic(page, 'Your own mistakes').textContent()).toContain('1/2');
});

test('a round ends after ten puzzles, keeps its place, and is followed by others', async () => {
  const page = await open(DESKTOP);
  await page.goto(`${page.url()}#/puzzles/dots/all`);
  await button(page, 'Answer').click();
  await button(page, 'Analyse').click();
  await page.waitForURL(/analysis/);
  await page.goBack();
  await button(page, 'Next puzzle').dblclick({ delay: 60 });
  for (let number = 2; number <= 10; number++) {
    await heading(page).toContain(`Puzzle ${number} of 10`);
    if (number === 5) await page.reload();
    await button(page, 'Skip').click();
  }
  await page.reload();
  await page.getByText('0 of 10 at the first try').waitFor();
  await texts(page, '.results small').toEqual(['missed', ...Array(9).fill('skipped')]);
  await button(page, 'Next round').click();
  await heading(page).toContain('Puzzle 1 of 10');
});

test('a link opens the own mistakes of one theme, or says that there are none', async () => {
  const page = await withStoredProgress();
  const visit = (set: string) => page.goto(page.url().replace(/#.*/, `#/puzzles/dots/${set}`));
  await visit('mistakes-double-cross/5be0a1f3c977');
  await heading(page).toContain('Puzzle 1 of 2');
  await page.getByRole('heading', { level: 2, name: /^Your mistakes: / }).waitFor();
  await visit('mistakes-loop');
  await button(page, 'Other puzzles of this theme').click();
  await heading(page).toContain('Puzzle 1 of');
});
