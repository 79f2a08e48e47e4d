import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { button, count, DESKTOP, expectAccessible, paste, PHONE, sharedText, target, texts, withApp } from './browser';
import { downloaded } from './reading';
import { projectFile } from './server';
import { ON_SITE } from './site/host';

const open = withApp();

test('every line has its value, with chains, a second bot and variations', async () => {
  const page = await open({ ...DESKTOP, colorScheme: 'dark' });
  await paste(page, projectFile('examples/dots.txt'));
  await count(page, '.badge.exact').toBe(9);
  await texts(page, '.badge.best').toEqual(['+5']);
  await texts(page, '.chain text').toEqual(['2', '6']);
  await page.getByText('Player 1 has control').waitFor();
  await page.getByLabel('Compare with').selectOption('greedy');
  await texts(page, '.advice li:first-child .notation').toEqual(['d1-d2', 'c1-c2']);

  await page.getByLabel('Compare with').blur();
  await target(page, 'd1-d2').click();
  await target(page, 'c1-c2').click();
  await texts(page, '.player strong').toEqual(['1', '2']);
  await page.keyboard.press('Home');
  await target(page, 'c1-c2').click();
  await texts(page, '.variation .notation').toEqual(['c1-c2']);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowRight');
  await texts(page, '.player strong').toEqual(['1', '2']);
  await page.reload();
  await texts(page, '.moves .notation').toEqual(['d1-d2', 'c1-c2', 'c1-c2']);
  await expectAccessible(page);

  // Bringing a deleted variation back does not take away what was played since.
  await page.locator('.variation button').click();
  await button(page, 'Delete this variation').click();
  await target(page, 'd2-d3').click();
  await texts(page, '.variation .notation').toEqual(['d2-d3']);
  await button(page, 'Undo').click();
  await texts(page, '.variation .notation').toEqual(['d2-d3', 'c1-c2']);
});

test('a drawn position outlasts a reload, Back and Clear, and is analysed, downloaded and opened again', async () => {
  const page = await open(PHONE);
  await paste(page, 'size: 1x2');
  await button(page, 'Draw a position').tap();
  for (const id of ['a1-b1', 'a1-a2', 'a2-b2', 'b1-b2', 'a1']) await target(page, id).tap();
  await expectAccessible(page);
  await button(page, 'Clear').tap();
  await count(page, '.dots .line').toBe(0);
  await page.reload();
  await button(page, 'Undo').tap();
  await page.goBack();
  await button(page, 'Draw a position').tap();
  await count(page, '.dots .line').toBe(4);
  await button(page, 'Games').tap();
  expect(await downloaded(page)).toContain('turn: 1');
  await page.getByRole('link', { name: 'A drawn position' }).tap();
  await button(page, 'Analyse').tap();
  await texts(page, '.badge.exact').toEqual(['0', '0', '0']);

  await button(page, 'Share').tap();
  const text = await downloaded(page);
  expect(text).toContain('+--+  +\n|B |\n+--+  +');
  const other = await open(PHONE);
  await button(other, /^Open a file/).tap();
  await other
    .locator('input[type=file]')
    .setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer: Buffer.from(`\ufeff${text}`, 'utf16le') });
  expect(await sharedText(other)).toBe(text);
});

test('a file that was refused can be corrected and chosen again, as UTF-16 without a mark', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'kibitzer-open-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const page = await open(DESKTOP);
  const choose = (text: string) => {
    writeFileSync(join(folder, 'game.txt'), text, 'utf16le');
    return page.locator('input[type=file]').setInputFiles(join(folder, 'game.txt'));
  };
  await button(page, /^Open a file/).click();
  await choose('game: chess');
  await page.getByText('unknown game').waitFor();
  expect(await page.locator('input[type=file]').inputValue()).toBe('');
  await choose(projectFile('examples/cascadia-score.txt').replace('Jade', 'Zoë'));
  await texts(page, '.player .name').toEqual(['Zoë']);
});

test('a game opened from a link takes its place in the history, and has keys with Caps Lock on', async () => {
  const page = await open(DESKTOP);
  await page.goto(`${page.url()}#/link/1/play/${Buffer.from('size: 1x2\nseats: human human').toString('base64url')}`);
  await button(page, 'Hint').waitFor();
  await page.keyboard.press('H');
  await count(page, '.advice li').toBe(3);
  await page.goBack();
  await count(page, '.saved li').toBe(1);
});

test.skipIf(ON_SITE)('a search that is no longer wanted is cancelled, and an estimate is marked as one', async () => {
  const page = await open(DESKTOP);
  const sent: { id?: number; command: string; bot?: string; interim?: boolean; target?: number }[] = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(JSON.parse(String(payload)))));
  await page.reload();
  await paste(page, 'size: 7x7');
  await count(page, '.badge').toBe(112);
  await count(page, '.badge.exact').toBe(0);
  // Only minimax is sure to use all of its time.
  await page.getByLabel('Bot', { exact: true }).selectOption('minimax');
  const search = () => sent.find(({ bot, interim }) => bot === 'minimax' && interim);
  await expect.poll(search).toBeDefined();
  await page.getByRole('link', { name: 'Kibitzer' }).click();
  await expect.poll(() => sent.at(-1)).toEqual({ command: 'cancel', target: search()?.id });
});

test('Cascadia has a heat map for a pair, also in Indonesian', async () => {
  const page = await open(DESKTOP);
  await paste(page, projectFile('examples/cascadia.txt'));
  await page.locator('.screen').getByRole('button', { name: 'Analyse', disabled: false }).click();
  await count(page, '.advice li').toBe(5);
  await page.locator('[data-slot="3"] button').click();
  await count(page, '.heat').toBe(18);
  await page.getByLabel('Bot', { exact: true }).selectOption('brute');
  await button(page, 'Settings').click();
  await button(page, 'Bahasa Indonesia').click();
  await page.reload();
  await page.getByRole('heading', { name: 'Tempat terbaik untuk pasangan ini' }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('id');
});

test('what version 1 stored still opens, and what cannot be read is left alone', async () => {
  const stored: Record<string, object> = JSON.parse(projectFile('tests/formats/browser-storage-1.json'));
  const entries = [
    ...Object.entries(stored).map(([key, value]) => [key, JSON.stringify(value)]),
    ['kibitzer:item:later', '{"version":2}'],
    ['kibitzer:item:torn', '{"vers'],
  ];
  const page = await open(DESKTOP);
  await page.evaluate((pairs) => pairs.forEach(([key = '', value = '']) => localStorage.setItem(key, value)), entries);
  await page.reload();
  await button(page, 'Games').click();
  await count(page, '.saved li').toBe(4);
  await expectAccessible(page);
  for (const [id, figures] of Object.entries({
    play: ['0', '1'],
    analysis: ['0', '0'],
    table: ['5', '–'],
    // A lone board that does not say that it is a solo game has no solo bonus.
    sheet: ['14'],
  })) {
    await page.locator(`a[href$="/${id}"]`).click();
    await texts(page, '.player strong').toEqual(figures);
    await page.goBack();
  }
  await page.goto(page.url().replace(/#.*/, '#/link/1/analysis/c2l6ZTogMXgxCm1vdmVzOiBhMS1iMQ'));
  await texts(page, '.moves .notation').toEqual(['a1-b1']);
  expect(await page.evaluate(() => localStorage.getItem('kibitzer:item:later'))).toBe('{"version":2}');
});

test("a file's error is in the user's language", async () => {
  const page = await open({ ...DESKTOP, locale: 'id-ID' });
  await button(page, /^Buka berkas/).click();
  await page.getByRole('textbox').fill('size: 2x2\nsize: 3x3\n');
  await button(page, 'Buka').click();
  await page.getByText("Baris 2: 'size' sudah diberikan pada baris 1").waitFor();
});

test.skipIf(ON_SITE)('a game or a card that only the engine knows leaves the page working', async () => {
  const page = await open(DESKTOP);
  await page.routeWebSocket(/engine/, (socket) => {
    socket.connectToServer().onMessage((line) => {
      const answer = JSON.parse(String(line));
      if (answer.games) {
        answer.games.chess = answer.games.dots;
        answer.games.cascadia.cards.B.push('E');
      }
      if (answer.game === 'dots') answer.game = 'chess';
      socket.send(JSON.stringify(answer));
    });
  });
  const stored = { version: 1, id: 'x', updated: 1, kind: 'play', game: 'chess', text: '', seats: [] };
  await page.evaluate((item) => localStorage.setItem('kibitzer:item:x', item), JSON.stringify(stored));
  await page.reload();
  await paste(page, 'size: 2x2');
  await page.getByText('This page has no board for the game “chess”').waitFor();
  await count(page, '.saved li').toBe(0);
  await page.goto(page.url().replace(/(#.*)?$/, '#/new/cascadia'));
  expect(await page.getByLabel('Bear').selectOption('E')).toEqual(['E']);
});

test('one of several Little Golem games opens in its own notation, with nimstring values, and is exported', async () => {
  const page = await open(PHONE);
  await paste(page, '2,b1\n3,b1d1a2b7f5');
  await page.getByLabel('This text has 2 games').selectOption('2');
  await page.getByRole('dialog').getByRole('button', { name: 'Open' }).click();
  await texts(page, '.moves .notation').toEqual(['b1', 'd1', 'a2', 'b7', 'f5']);
  await texts(page, '.coordinate').toEqual([...'abcdefg7654321']);
  await page.getByLabel('Show nimstring values').check();
  await page.getByText('The region of 9 boxes at b6').waitFor();
  await expectAccessible(page);

  await target(page, 'd1-d2').tap();
  await texts(page, '.moves .notation').toContain('g6');
  expect(await sharedText(page, 'Copy the Little Golem record')).toBe('3,b1d1a2b7f5g6');
  await page.getByLabel('Notation').selectOption('dots');
  await texts(page, '.moves .notation').toEqual(['a4-b4', 'b4-c4', 'a3-a4', 'a1-b1', 'c2-d2', 'd1-d2']);
});

test('a game is set up with the Swedish start', async () => {
  const page = await open(DESKTOP);
  await page.getByRole('region', { name: 'Dots and Boxes' }).getByRole('button', { name: 'Set up' }).click();
  await page.getByLabel('Lines at the start').selectOption('swedish');
  await button(page, '3×3').click();
  await button(page, 'Start the game').click();
  await count(page, '.dots .line').toBe(12);
  expect(await sharedText(page)).toContain('start: swedish');
});
