import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, count, expectAccessible, paste, PHONE, sharedText, target, texts, withApp } from './browser';
import { downloaded } from './reading';
import { projectFile } from './server';

const open = withApp();

const TABLE = 'players: 2\nturn: 1\nmarket: fm(BH)S p(F)S rw(SH)S f(E)F\n> m(B)\n  f/w(EHF) p\\r(BS)\n';
const BOARD = projectFile('examples/cascadia-score.txt');

async function keys(page: Page, ...ids: string[]) {
  for (const id of ids) await page.locator(`[data-key="${id}"]`).first().tap();
}

async function draft(page: Page, slot: number, cell: string) {
  await page.getByText('Thinking about the best move').waitFor();
  await page.locator(`[data-slot="${slot}"] button`).tap();
  await target(page, cell).tap();
  await button(page, /^Play /).tap();
}

/** What the dialog of the kept turns says, and the moves and markets of the file that it gives. */
async function keptGame(page: Page, heading: string) {
  await button(page, 'Review').tap();
  await texts(page, 'dialog h3').toEqual([heading]);
  const text = await downloaded(page, 'Download the game');
  await page.keyboard.press('Escape');
  return text;
}

test('own turns are kept with their markets through My turn, a reload and undo, and are reviewed', async () => {
  const page = await open(PHONE);
  await paste(page, TABLE);
  await button(page, 'Review').tap();
  await page.getByText('No turn is kept yet').waitFor();
  await page.keyboard.press('Escape');

  await button(page, 'Clear three').tap();
  await keys(page, 'E', 'H', 'B');
  await draft(page, 4, '1_0');
  await keys(page, 'm', 'm(H)', 'E');
  await button(page, 'My turn').tap();
  await button(page, /^Slot 2: Hawk/).tap();
  await keys(page, 'S');
  await button(page, 'Best moves').tap();
  await page.reload();

  await draft(page, 1, '2_0');
  await page.getByText('Slot 1: which terrains?').waitFor();
  await button(page, 'Undo').tap();
  await draft(page, 2, '2_0');
  await page.getByText('Slot 2: which terrains?').waitFor();
  await button(page, 'Review').tap();
  await page.getByText('The last turn counts once').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await keys(page, 'w', 'w(S)', 'F');
  await page.getByLabel('Name').fill('Ana');
  await page.getByRole('combobox', { name: 'Bear' }).selectOption('C');
  const [start, moves = ''] = (await keptGame(page, 'Ana: 2 turns')).split('moves:');
  expect(start).toMatch(/cards: CAAAA\n.*player: Ana\n/s);
  expect(
    moves
      .replace(/^ +(clear|\d) .*/gm, '$1')
      .trim()
      .split(/\n */),
  ).toEqual([
    'clear',
    'market: fm(BH)E p(F)H rw(SH)B f(E)F',
    '4',
    'market: fm(BH)E p(F)S rw(SH)B m(H)E',
    '2',
    'market: fm(BH)E w(S)F rw(SH)B m(H)E',
  ]);

  await button(page, 'Review').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Review' }).tap();
  await page.getByRole('heading', { name: /^Move \d/ }).waitFor();
  await page.goBack();

  // A cleared board is a new game.
  await button(page, 'Clear this board').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Clear this board' }).tap();
  await button(page, 'Review').tap();
  await page.getByText('No turn is kept yet').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Undo').tap();
  await keptGame(page, 'Ana: 2 turns');
});

test('five corridor sizes stand for a rival, once all are given, and last through a turn', async () => {
  const page = await open(PHONE);
  await paste(page, TABLE);
  await button(page, 'Corridors: Player 2').tap();
  await keys(page, '3', '0');
  await page.getByText('Mountain: it must be from 1 to 21.').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await sharedText(page)).not.toContain('forest:');

  await button(page, 'Corridors: Player 2').tap();
  await keys(page, '3', '1', '2', '1', '4');
  await draft(page, 4, '1_0');
  await keys(page, 'm', 'm(H)', 'E');
  await page.getByText('Player 2 is to move').waitFor();
  expect(await sharedText(page)).toContain('forest: 3\nmountain: 1\nprairie: 2\nriver: 1\nwetland: 4\ntokens:\n');
  await texts(page, '[data-line=bonus] td').toEqual(['2', '8']);
  await texts(page, '[data-line=total] td').toContain('–');
  await count(page, '.table-status').toBe(0);
});

test('a final board stands beside strong play, whatever is entered of the others', async () => {
  const page = await open(PHONE);
  await paste(page, `${BOARD}\nplayer: Bo\nfB mE\n`);
  await button(page, 'Compare').tap();
  await texts(page, '[data-compared=salmon] td').toEqual([
    expect.stringMatching(/^12\b/),
    expect.stringMatching(/^\d+$/),
  ]);
  await page.getByText(/^Jade is furthest behind on /).waitFor();
  await count(page, '[data-compared=total]').toBe(0);
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await paste(page, `${BOARD}\nplayer: Bo\nforest: 9\nmountain: 6\nprairie: 1\nriver: 1\nwetland: 1\ntokens:\n`);
  await texts(page, '.status').toEqual(['Jade scores 98.']);
});
