import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { button, count, DESKTOP, expectAccessible, paste, PHONE, sharedText, target, texts, withApp } from './browser';
import { downloaded, handedOver, status } from './reading';
import { projectFile, serve } from './server';
import { ON_SITE } from './site/host';

const open = withApp();

const openLines = (page: Page) => page.locator('.target[aria-disabled="false"]');

async function start(page: Page, game: string, seats: string[], size?: string) {
  await page.getByRole('region', { name: game }).getByRole('button', { name: 'Set up' }).click();
  if (size) await button(page, size).click();
  for (const [seat, who] of seats.entries()) await page.getByLabel(`Player ${seat + 1}`).selectOption(who);
  await button(page, 'Start the game').click();
  await page.locator('.status').waitFor();
}

test('a whole game of Dots and Boxes by touch, and a rematch', async () => {
  const page = await open(PHONE);
  await expectAccessible(page);
  await start(page, 'Dots and Boxes', ['human', 'greedy'], '3×3');
  await expectAccessible(page);
  for (let moves = 0; !(await page.locator('.status.over').isVisible());) {
    await openLines(page).first().tap();
    await count(page, '.moves button').toBeGreaterThan(moves);
    await page.locator('.status:not(.thinking)').waitFor();
    moves = await page.locator('.moves button').count();
  }
  await count(page, '.moves button').toBe(24);
  const [mine = 0, theirs = 0] = (await page.locator('.player strong').allTextContents()).map(Number);
  expect(mine + theirs).toBe(9);
  await status(page).toContain(mine > theirs ? 'You win!' : 'Greedy wins.');

  await button(page, 'Rematch').tap();
  await texts(page, '.player .name').toEqual(['Greedy', 'You']);
  await count(page, '.moves button').toBe(1);
  await button(page, 'Games').tap();
  await count(page, '.saved li').toBe(2);
});

test('a whole game of Cascadia, with a reload in the middle and the same deal again', async () => {
  const page = await open(DESKTOP);
  await start(page, 'Cascadia', ['human', 'brute']);
  const dealt = await sharedText(page);
  const myScore = async () => Number(await page.locator('.player strong').first().textContent());
  const myBase = async () => Number(await page.locator('[data-line=base] td').first().textContent());

  for (let turn = 1; turn <= 20; turn++) {
    const before = await myBase();
    await page.keyboard.press(String(1 + (turn % 4)));
    await page
      .locator('[aria-label^="Lay the tile"]')
      .nth(turn % 7)
      .dispatchEvent('click');
    await page.keyboard.press('r');
    const spots = page.locator('[aria-label*="Put the token here"]');
    if ((await spots.count()) > 0) await spots.last().dispatchEvent('click');
    const promised = Number(
      (await page.locator('.turn .primary').textContent())?.replace('Play', '').replace('−', '-'),
    );
    if (turn === 5) await expectAccessible(page);
    await page.keyboard.press('c');
    await count(page, '.moves button').toBe(2 * turn);
    expect(await myBase()).toBe(before + promised);
    if (turn !== 10) continue;
    const [text, score] = [await sharedText(page), await myScore()];
    await page.reload();
    expect([await sharedText(page), await myScore()]).toEqual([text, score]);
  }
  await status(page).toMatch(/win|tie/);
  const deal = /^deal: \d+$/m.exec(await sharedText(page))?.[0] ?? 'a deal';
  await button(page, 'Same deal again').click();
  await count(page, '.moves button').toBe(0);
  expect(await sharedText(page)).toBe(dealt);
  await button(page, 'Games').click();
  expect(await downloaded(page)).toContain(deal);
});

test('nature tokens, clearing, a hint, undo and redo', async () => {
  const page = await open(PHONE);
  const position = projectFile('examples/cascadia.txt').replace('fw(EH)E', 'fw(EH)B');
  await paste(page, `${position}\nseats: human random\ndeal: 5`);
  await button(page, 'Clear three').tap();
  await count(page, '.moves button').toBe(1);
  await button(page, 'Wipe').tap();
  await button(page, 'Slot 4: Hawk token').tap();
  await button(page, 'Confirm').tap();
  await texts(page, '.nature').toEqual(['1']);

  await button(page, 'Mix').tap();
  await button(page, /^Slot 4: River/).tap();
  await button(page, /^Slot 1: \w+ token/).tap();
  await page.locator('[aria-label^="Lay the tile at 3,4"], [aria-label^="Lay the tile at 4,4"]').first().tap();
  await expectAccessible(page);
  if (await button(page, 'No token').isVisible()) await button(page, 'No token').tap();
  await button(page, /^Play /).tap();
  await count(page, '.moves button').toBe(4);
  const played = await sharedText(page);
  expect(played).toMatch(/clear .*\n +wipe 4 .*\n +4\+1 r@\S+ -/);

  await button(page, 'Undo').tap();
  await texts(page, '.nature').toEqual(['1']);
  await button(page, 'Redo').tap();
  await texts(page, '.nature').toEqual(['0']);
  expect(await sharedText(page)).toBe(played);
  await button(page, 'Hint').tap();
  await count(page, '.advice li').toBe(3);
  await page.locator('.turn .primary').tap();
  await count(page, '.moves button').toBeGreaterThan(4);
});

test('a bot alone plays a strict solo scenario, even where nothing can be saved', async () => {
  const page = await open(DESKTOP);
  await page.getByRole('region', { name: 'Cascadia' }).getByRole('button', { name: 'Set up' }).click();
  await button(page, 'Players: one fewer').click();
  await page.getByLabel('Player 1').selectOption('brute');
  await page.getByLabel('Wildlife cards').selectOption('Scenario 8');
  await page.getByText('disputed readings').click();
  await page.getByLabel('Rule set').selectOption('strict');
  await page.route('**/store', (route) => route.abort());
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (!('roomy' in window)) throw new DOMException('full', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  });
  await button(page, 'Start the game').click();
  await status(page).toContain('Final score');
  await count(page, '.goals li').toBe(3);
  await page.getByText('refuses to save').waitFor();
  expect(await downloaded(page, 'Download the game')).toBe(await sharedText(page));
  expect(await sharedText(page)).toMatch(/cards: CBBAD\nscenario: 8\nrules: strict\n.*players: 1/s);

  // Once there is room, any write takes the refused ones with it.
  await page.evaluate(() => Object.assign(window, { roomy: true }));
  await button(page, 'Settings').click();
  await button(page, 'Dark').click();
  await page.reload();
  await status(page).toContain('Final score');
});

test('the keyboard alone plays, takes back and resigns', async () => {
  const page = await open(DESKTOP);
  await start(page, 'Dots and Boxes', ['human', 'human'], '2×2');
  await page.getByRole('application').focus();
  for (const key of ['Enter', 'ArrowDown', 'Enter', 'ArrowRight', 'Enter', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  await texts(page, '.moves .notation').toEqual(['a1-b1', 'a1-a2', 'b1-b2', 'a2-b2']);
  await texts(page, '.player strong').toEqual(['0', '1']);
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowLeft');
  await texts(page, '.player strong').toEqual(['0', '0']);
  await button(page, 'Resign').press('Enter');
  await button(page, 'Player 2 resigns').press('Enter');
  await status(page).toContain('Player 2 resigned. Player 1 wins.');
  await button(page, 'Undo').press('Enter');
  await status(page).toContain('Player 2 to move');
});

test.skipIf(ON_SITE)('a move made while the server is down shows at once, and is played when it is back', async () => {
  let server = await serve();
  onTestFinished(() => server.stop());
  const page = await open(PHONE, server.url);
  await start(page, 'Dots and Boxes', ['human', 'greedy']);
  await server.stop();
  await page.getByText('out of reach').waitFor();
  await target(page, 'c3-d3').tap();
  await count(page, '.dots .line').toBe(1);
  // The bot is next, so no further line is offered.
  await expect.poll(() => openLines(page).count()).toBe(0);
  await status(page).toContain('Waiting for the engine');

  server = await serve(new URL(server.url).port);
  await count(page, '.moves button').toBe(2);
  await page.getByText('out of reach').waitFor({ state: 'detached' });
  const tab = await page.context().newPage();
  await page.close();
  await tab.goto(server.url);
  await tab.getByRole('link', { name: /in progress/ }).tap();
  await texts(tab, '.moves .notation').toEqual(['c3-d3', expect.any(String)]);
});

test.skipIf(ON_SITE)('lines drawn while the server is down have their colours, and none is dropped', async () => {
  let server = await serve();
  onTestFinished(() => server.stop());
  const page = await open(PHONE, server.url);
  await start(page, 'Dots and Boxes', ['human', 'human'], '2×2');
  await server.stop();
  await page.getByText('out of reach').waitFor();
  const moves = ['a1-b1', 'a1-a2', 'b1-b2', 'a2-b2', 'c2-c3', 'a3-b3'];
  for (const move of [...moves, 'b3-c3']) await target(page, move).tap();
  await button(page, 'Undo').tap();
  const colours = () => page.locator('.dots .line').evaluateAll((all) => all.map((line) => line.classList[1]));
  const offline = ['player1', 'player2', 'player1', 'player2', 'player2', 'player1'];
  await expect.poll(colours).toEqual(offline);

  server = await serve(new URL(server.url).port);
  await texts(page, '.moves .notation').toEqual(moves);
  expect(await colours()).toEqual(offline);
});

test('Resign asks first, and among several people asks who', async () => {
  const page = await open(PHONE);
  await paste(page, 'size: 2x2\nseats: human human\nmoves: a1-b1');
  await button(page, 'Resign').tap();
  await expectAccessible(page);
  await button(page, 'Keep playing').tap();
  await status(page).toContain('Player 2 to move');
  await button(page, 'Resign').tap();
  await button(page, 'Player 1 resigns').tap();
  await status(page).toContain('Player 1 resigned. Player 2 wins.');
});

/** Twelve boxes, of which the players hold 0, 1, 2 and 8, and two lines are left. */
const FOUR_PLAYERS = `game: dots
players: 4
seats: human human human greedy
turn: 3
+-+-+-+-+
|4|4|4|4|
+-+-+-+-+
|4|4|4|4|
+-+-+-+-+
|2|3|3|
+-+-+-+ +`;

test('when one of four resigns, the rest play on to a true result', async () => {
  const page = await open(PHONE);
  await paste(page, FOUR_PLAYERS);
  await texts(page, '.player strong').toEqual(['0', '1', '2', '8']);
  await button(page, 'Resign').tap();
  await page.getByText('The others play on').waitFor();
  await button(page, 'Player 1 resigns').tap();
  await status(page).toBe('Player 1 resigned. Player 3 to move');
  await texts(page, '.player s').toEqual(['Player 1']);
  await expectAccessible(page);
  await button(page, 'Resign').tap();
  await texts(page, 'dialog .plain').toEqual(['Player 2 resigns', 'Player 3 resigns']);
  await button(page, 'Player 2 resigns').tap();
  await status(page).toContain('Player 1 and Player 2 resigned.');
  await button(page, 'Undo').tap();
  await status(page).toBe('Player 1 resigned. Player 3 to move');

  await target(page, 'd4-e4').tap();
  await status(page).toContain('Player 1 resigned. Greedy wins.');
  await texts(page, '.player strong').toEqual(['0', '1', '2', '9']);
  // Taking back a move leaves the resignation before it standing.
  await button(page, 'Undo').tap();
  await status(page).toBe('Player 1 resigned. Player 3 to move');
  await page.reload();
  await button(page, 'Redo').and(page.locator('[aria-disabled=false]')).waitFor();
  await button(page, 'Undo').and(page.locator('[aria-disabled=false]')).tap();
  await status(page).toBe('Player 3 to move');
});

test('a bot moves for a leader who resigned, and that seat does not win', async () => {
  const page = await open(DESKTOP);
  await paste(page, FOUR_PLAYERS.replace('greedy', 'human'));
  await button(page, 'Resign').click();
  await button(page, 'Player 4 resigns').click();
  await status(page).toContain('Player 4 resigned.');
  await target(page, 'd4-e4').click();
  await status(page).toContain('Player 4 resigned. Player 3 wins.');
  await texts(page, '.player strong').toEqual(['0', '1', '2', '9']);

  await button(page, 'Analyse').click();
  await button(page, 'Start').click();
  await count(page, '.moves [aria-current=true]').toBe(0);
  await page.locator('.advice li button', { hasText: 'e3-e4' }).click();
  await texts(page, '.variation .notation').toEqual(['e3-e4']);
  const other = await open(DESKTOP);
  await paste(other, await sharedText(page));
  await texts(other, '.variation [aria-current=true] .notation').toEqual(['e3-e4']);
  await texts(other, '.player s').toEqual(['Player 4']);
});

test('a Cascadia game of three goes on after a resignation, and Undo takes it back', async () => {
  const page = await open(PHONE);
  await page.getByRole('region', { name: 'Cascadia' }).getByRole('button', { name: 'Set up' }).click();
  await button(page, 'Players: one more').click();
  for (const player of [1, 2, 3]) await page.getByLabel(`Player ${player}`).selectOption('human');
  await button(page, 'Start the game').click();
  await status(page).toBe('Player 1 to move');
  const dealt = await sharedText(page);
  await button(page, 'Resign').tap();
  await button(page, 'Player 1 resigns').tap();
  await status(page).toContain('Player 1 resigned. Player 2 to move');
  await button(page, 'Undo').tap();
  await status(page).toBe('Player 1 resigned. The stand-in to move');
  await button(page, 'Undo').tap();
  await status(page).toBe('Player 1 to move');
  expect(await sharedText(page)).toBe(dealt);
  await count(page, '.variation button').toBeGreaterThan(0);
});

test('undone moves outlast a resignation and another move, and the list has the score after Undo', async () => {
  const page = await open(DESKTOP);
  const moves = ['a1-b1', 'a1-a2', 'b1-b2', 'a2-b2', 'c2-c3'];
  await paste(page, `size: 2x2\nseats: human human\nmoves: ${moves.join(' ')}`);
  await texts(page, '.player strong').toEqual(['0', '1']);
  for (let times = 0; times < 3; times++) await button(page, 'Undo').click();
  await count(page, '.dots .line').toBe(2);
  await button(page, 'Games').click();
  await page.getByRole('link', { name: 'Player 1 0, Player 2 0 · in progress' }).click();

  await button(page, 'Resign').click();
  await button(page, 'Player 1 resigns').click();
  await status(page).toContain('resigned');
  await button(page, 'Undo').click();
  await button(page, 'Redo').click();
  await count(page, '.dots .line').toBe(3);
  await texts(page, '.moves > button .notation').toEqual(moves);

  await target(page, 'a3-b3').click();
  await texts(page, '.variation .notation').toEqual(['a2-b2', 'c2-c3']);
  await page.reload();
  await page.locator('.variation button').last().click();
  await texts(page, '.player strong').toEqual(['0', '1']);
  await target(page, 'b3-c3').click();
  await texts(page, '.moves > button .notation').toEqual([...moves, 'b3-c3']);
  await texts(page, '.variation .notation').toEqual(['a3-b3']);

  await button(page, 'Games').click();
  const other = await open(DESKTOP);
  await paste(other, await downloaded(page));
  await button(other, 'Resign').waitFor();
  await texts(other, '.variation .notation').toEqual(['a3-b3']);
});

test('playing from an earlier move of a finished game leaves it as it was', async () => {
  const page = await open(PHONE);
  await paste(page, 'size: 1x1\nseats: human random\nmoves: a1-b1 a1-a2 b1-b2 a2-b2');
  await status(page).toContain('Random wins');
  const [address, finished] = [page.url(), await sharedText(page)];
  await page.locator('.moves button').nth(1).tap();
  await count(page, '.dots .line').toBe(2);
  await button(page, 'Games').tap();
  await page.getByRole('link', { name: 'a game that ended 0–1' }).tap();
  await target(page, 'a2-b2').tap();
  await texts(page, '.moves > button .notation').toEqual(['a1-b1', 'a1-a2', 'a2-b2', 'b1-b2']);
  expect(page.url()).not.toBe(address);
  await page.goBack();
  await texts(page, '.moves .notation').toEqual(['a1-b1', 'a1-a2', 'b1-b2', 'a2-b2']);
  expect(await sharedText(page)).toBe(finished);

  await page.locator('.moves button').first().tap();
  await button(page, 'Play on').tap();
  await status(page).toContain('Your move');
  await button(page, 'Games').tap();
  await count(page, '.saved li').toBe(3);
  await button(page, 'Delete').first().tap();
  await expectAccessible(page);
  await button(page, 'Keep it').tap();
  for (const left of [2, 1]) {
    await button(page, 'Delete').first().tap();
    await button(page, 'Yes, delete').tap();
    await count(page, '.saved li').toBe(left);
  }
  await button(page, 'Undo').tap();
  await count(page, '.saved li').toBe(3);
});

test('three taps before the engine has answered start one game', async () => {
  const page = await open(DESKTOP);
  const thrice = async (name: string, next: string) => {
    await button(page, name)
      .last()
      .evaluate((control: HTMLElement) => [1, 2, 3].forEach(() => control.click()));
    await status(page).toContain(next);
  };
  await thrice('Analyse', 'Player 1 to move');
  await thrice('Play from here', 'Your move');
  await page.getByRole('link', { name: 'Kibitzer' }).click();
  await thrice('Play', 'Your move');
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
  await thrice('Same seats again', 'Your move');
  await page.goBack();
  await thrice('Rematch', 'Your move');
  await button(page, 'Games').click();
  await count(page, '.saved li').toBe(5);
});

test('two tabs keep both of their games, and one that slept does not overwrite the other', async () => {
  const first = await open(DESKTOP);
  const second = await first.context().newPage();
  await second.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await second.goto(first.url());
  await start(second, 'Dots and Boxes', ['human', 'human'], '2×2');
  await start(first, 'Dots and Boxes', ['human', 'human'], '3×3');
  await first.goto(second.url());
  await target(first, 'a1-b1').click();
  await count(first, '.moves button').toBe(1);

  // It catches up at its first tap from the browser's storage, or from a server as it wakes.
  if (ON_SITE) await target(second, 'c2-c3').click();
  else {
    await handedOver(first);
    await second.evaluate(() => dispatchEvent(new Event('focus')));
  }
  await texts(second, '.moves .notation').toEqual(['a1-b1']);
  await target(second, 'c2-c3').click();
  await texts(first, '.moves .notation').toEqual(['a1-b1', 'c2-c3']);
  await second.reload();
  await button(second, 'Games').click();
  await count(second, '.saved li').toBe(2);
});

test('a large board pans and zooms, and a drag draws no line', async () => {
  const page = await open(PHONE);
  await paste(page, 'size: 25x25\nplayers: 3\nseats: human human human');
  const line = target(page, 'm13-n13');
  const box = async () => (await line.boundingBox()) ?? { x: NaN, y: NaN, width: NaN };
  const before = await box();
  expect(before.width).toBeGreaterThan(43.5);
  await page.mouse.move(before.x + 22, before.y + 22);
  await page.mouse.down();
  await page.mouse.move(before.x + 122, before.y + 22, { steps: 2 });
  await page.mouse.up();
  expect((await box()).x).toBeCloseTo(before.x + 100, 0);

  const touch = await page.context().newCDPSession(page);
  const fingers = (apart: number) => [-apart, apart].map((offset, id) => ({ id, x: 180 + offset, y: 280 }));
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(40) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(60) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(async () => (await box()).width).toBeCloseTo(66, 0);
  await count(page, '.dots .line').toBe(0);
  await button(page, 'Show the whole board').tap();
  await expect.poll(async () => (await box()).width).toBeLessThan(15);
});
