import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, count, DESKTOP, expectAccessible, paste, PHONE, target, texts, withApp } from './browser';
import { downloaded, status } from './reading';
import { projectFile } from './server';
import { ON_SITE } from './site/host';

const open = withApp();

const GAME = projectFile('examples/dots-game.txt');
const TOURNAMENT_GAME = '2,b5e2b1a4e4d5d1c2d3c4b3a2';

const heading = (page: Page) => expect.poll(() => page.locator('.words h2').textContent());
const visit = (page: Page, route: string) => page.goto(page.url().replace(/(#.*)?$/, `#/${route}`));

async function add(page: Page, text: string) {
  await visit(page, '');
  await paste(page, text);
  await button(page, 'Review').waitFor();
}

async function review(page: Page, text: string) {
  await add(page, text);
  await button(page, 'Review').click();
  await page.locator('.graph').waitFor();
}

test('a review keeps its figures and its place through Back, a reload, another review and a new language', async () => {
  const page = await open(DESKTOP);
  await review(page, `${GAME}seats: human level2`);
  await status(page).toBe('Result: Level 2 wins.');
  const report = await downloaded(page, 'Save as a page');
  expect(report).toContain('Level 2');
  expect(report).not.toContain('Player 2');
  const seed = /seed (\d+)/.exec(report)?.[1] ?? 'none';
  await page.keyboard.press('ArrowRight');
  await heading(page).toBe('Move 7 · Inaccuracy · loses 2');
  const address = page.url();
  await button(page, 'Analyse').click();
  await count(page, '.badge').toBeGreaterThan(0);
  await page.goBack();
  await heading(page).toContain('Move 7');

  await review(page, TOURNAMENT_GAME);
  await page.goto(address);
  await page.reload();
  await heading(page).toContain('Move 7');
  await button(page, 'What follows').click();
  await count(page, '.area').toBe(1);
  await button(page, 'Settings').click();
  await button(page, 'Bahasa Indonesia').click();
  await page.keyboard.press('Escape');
  await heading(page).toContain('Langkah 7');
  await texts(page, '.reason').toEqual([expect.stringContaining('Garis aman')]);
  // A review that was made anew would have another seed.
  expect(await downloaded(page, 'Simpan sebagai halaman')).toContain(seed);
});

test.skipIf(ON_SITE)('the moves of a review show as they come', async () => {
  const page = await open(DESKTOP);
  await page.routeWebSocket(/engine/, (socket) =>
    socket.connectToServer().onMessage((line) => {
      const { done = 0, turning_points: whole } = JSON.parse(String(line));
      if (done <= 3 && !whole) socket.send(line);
    }),
  );
  await page.reload();
  await add(page, GAME);
  await button(page, 'Review').click();
  await status(page).toBe('3 of 24 moves judged');
  await texts(page, '.reason').toEqual([expect.stringMatching(/\w/)]);
  await expectAccessible(page);
});

test('progress reviews the stored games, counts the chosen player alone, and leads to moves and puzzles', async () => {
  const page = await open(PHONE);
  await add(page, `${GAME}seats: human level2`);
  await add(page, `${GAME}seats: level1 level2`);
  await add(page, TOURNAMENT_GAME);
  await visit(page, '');
  await page.getByRole('region', { name: 'Dots and Boxes' }).getByRole('button', { name: 'Progress' }).tap();
  await page.getByText('2 finished games have no review yet.').waitFor();
  await button(page, 'Review them').dblclick();
  await count(page, '.backlog').toBe(0);
  await texts(page, '.kind a[href*=review]').toEqual(['Game 1, move 17: lost 6', 'Game 1, move 7: lost 2']);
  await page.getByLabel('Player 1 and Player 2').selectOption('2');
  await count(page, '.saved li').toBe(2);
  await expectAccessible(page);
  expect(await downloaded(page, 'Save as a page')).toContain('progress over 2 games');

  await page.getByRole('link', { name: 'Game 1, move 17' }).tap();
  await heading(page).toContain('Move 17 · Blunder');
  await button(page, 'Forward').tap();
  await page.reload();
  await heading(page).toContain('Move 18');
  await page.goBack();
  const kind = page.getByRole('region', { name: 'Take all, or decline?' });
  expect(await kind.getByRole('link', { name: 'Lesson' }).getAttribute('href')).toMatch(/^#\/lesson\/dots\/./);
  await kind.getByRole('button', { name: 'Practise these' }).tap();
  await heading(page).toContain('Puzzle 1 of 1');
});

test("a stand-in's mistakes are not those of the player who resigned", async () => {
  const page = await open(DESKTOP);
  const game = 'size: 1x3\nplayers: 3\nseats: human level1 level1\n';
  const moves = 'moves: b1-c1 a2-b2 b2-c2 a1-b1 d1-d2 a1-a2 c1-d1 b1-b2 c1-c2 c2-d2';
  await review(page, `${game}${moves}`);
  await count(page, 'button[aria-disabled=false]:has-text("Practise the mistakes")').toBe(1);
  await review(page, `${game}resigned: 1 after 1\n${moves}`);
  await count(page, 'button[aria-disabled=true]:has-text("Practise the mistakes")').toBe(1);
});

test('a full storage drops a review to save a game', async () => {
  const page = await open(DESKTOP);
  // Without a server that takes them, the entries stay in the browser.
  await page.route('**/store', (route) => route.abort());
  await review(page, GAME);
  const stored = (start: string) =>
    page.evaluate((prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), `kibitzer:${start}`);
  expect(await stored('review:')).toHaveLength(1);
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler${size}`, 'x'.repeat(size));
      } catch {
        // A smaller one may still fit.
      }
    }
  });
  await visit(page, '');
  await paste(page, 'size: 2x2\nseats: human human');
  await target(page, 'a1-b1').click();
  await count(page, '.moves button').toBe(1);
  expect([(await stored('review:')).length, (await stored('item:')).length]).toEqual([0, 2]);
  await count(page, '.notices :text("refuses to save")').toBe(0);
});

test('a deleted game takes its review with it, and Undo brings both back', async () => {
  const page = await open(DESKTOP);
  await review(page, `${GAME}seats: human level2`);
  await button(page, 'Games').click();
  await button(page, 'Delete').click();
  await button(page, 'Yes, delete').click();
  expect(await downloaded(page, 'Save a backup')).not.toContain('"review:');
  await button(page, 'Undo').click();
  expect(await downloaded(page, 'Save a backup')).toContain('"review:');
});
