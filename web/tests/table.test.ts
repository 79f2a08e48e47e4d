import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import {
  button,
  count,
  expectAccessible,
  paste,
  PHONE,
  sharedLink,
  sharedText,
  target,
  texts,
  withApp,
} from './browser';
import { downloaded } from './reading';
import { projectFile, serve } from './server';
import { ON_SITE } from './site/host';

const open = withApp();

const RULEBOOK = projectFile('examples/cascadia-score.txt');

/** The tiles of the rulebook's board in reading order, with the first one at 0,0. */
const TILES = RULEBOOK.slice(RULEBOOK.indexOf('nature: 2'))
  .trim()
  .split('\n')
  .slice(1)
  .flatMap((row, r) =>
    row
      .replace('>', '')
      .trim()
      .split(/\s+/)
      .flatMap((word, column) => {
        const [, terrains, token] = /^([a-z](?:\W[a-z])?)([A-Z])?$/.exec(word) ?? [];
        return terrains ? [{ q: column - (r >> 1) - 1, r, terrains, token }] : [];
      }),
  );

/** Taps, and counts the taps. */
function finger(page: Page) {
  const hand = {
    taps: 0,
    async key(...ids: string[]) {
      for (const id of ids) await page.locator(`[data-key="${id.replace('\\', '\\\\')}"]`).tap();
      hand.taps += ids.length;
    },
    async cell(q: number, r: number) {
      await target(page, `${q}_${r}`).tap();
      hand.taps++;
    },
  };
  return hand;
}

const line = (page: Page, name: string) => texts(page, `[data-line=${name}] td`);

const status = (page: Page) => expect.poll(() => page.locator('.table-status').textContent());
const totals = (page: Page) => texts(page, '.player strong');

const STARTER = '> m(B)B\n  f/w(EHF) p\\r(BS)\n';
const QUICK = projectFile('tests/formats/cascadia-quick-1.txt');

async function begin(screen: RegExp, players: number, options: object = PHONE) {
  const page = await open(options);
  await button(page, screen).tap();
  await page.locator(`[data-key=players${players}]`).tap();
  await button(page, 'Continue').tap();
  return page;
}

async function pasted(text: string) {
  const page = await open(PHONE);
  await paste(page, text);
  return page;
}

test("the rulebook's board, entered by touch in about 70 taps, scores 91", async () => {
  const page = await begin(/^Score sheet/, 1);
  const hand = finger(page);
  for (const [index, { q, r, terrains, token }] of TILES.entries()) {
    if (index > 0 && TILES[index - 1]?.r !== r) await hand.cell(q, r);
    if (index === 22) await status(page).toContain('Not final. Player 1: tiles still to come: 1.');
    await hand.key([...terrains.replace(/\W/, '')].sort().join(''));
    if (index === 2) await page.reload();
    await hand.key(...(terrains.length > 1 ? [terrains] : []), token ?? 'none');
  }
  expect([TILES.length, hand.taps]).toEqual([23, 69]);
  await status(page).toContain('Not final. Player 1: how many nature tokens are left?');
  await hand.key('2');
  await line(page, 'base').toEqual(['91']);
  await status(page).toBe('Final score: 95. ');

  await button(page, 'Salmon A').tap();
  await count(page, '.earners .lit').toBe(4);
  await expectAccessible(page);

  await hand.cell(1, 0);
  await hand.key('none');
  await line(page, 'bear').toEqual(['4']);
  await page.reload();
  await button(page, 'Undo').tap();
  await line(page, 'base').toEqual(['91']);
});

test('a new sheet asks for the players and the cards before anything else', async () => {
  const page = await open(PHONE);
  await button(page, /^Score sheet/).tap();
  expect(await button(page, 'Continue').getAttribute('aria-disabled')).toBe('true');
  await count(page, '.surface').toBe(0);
  await expectAccessible(page);
  await finger(page).key('players2');
  await page.getByLabel('Bear').selectOption('C');
  await button(page, 'Continue').tap();
  await finger(page).key('f', 'B');
  await line(page, 'bear').toEqual(['2']);
  await line(page, 'bonus').toEqual(['?']);
});

test('a lone board has no bonus until it is called solo, and neither mode nor an empty seat changes it unsaid', async () => {
  const page = await pasted(RULEBOOK);
  await totals(page).toEqual(['91']);
  await status(page).toContain('Not final. No bonuses until you say how many play.');
  await button(page, 'Answer').tap();
  await button(page, 'Solo').tap();
  await button(page, 'Continue').tap();
  await status(page).toContain('Final score: 95.');
  await button(page, 'Quick score').tap();
  await button(page, 'Wetland: 8').waitFor();
  await status(page).toContain('Final score: 95.');
  await button(page, 'Add a player').tap();
  await totals(page).toEqual(['91', '–']);
  await status(page).toContain('Not final. Player 2 has no board');
});

test('a board that is left out of a finished game leaves no winner, and no bonuses', async () => {
  const page = await pasted(QUICK.replace('players: 2', 'players: 3'));
  await status(page).toContain('Not final. Player 3 has no board');
  await totals(page).toEqual(['91', '23', '–']);
  await count(page, 'mark').toBe(0);
  await button(page, 'Players: one fewer').tap();
  await status(page).toContain('Jade wins.');
});

test('a quick score takes about 30 taps, and has bonuses and the tie-break', async () => {
  const page = await begin(/^Score sheet/, 2, { ...PHONE, colorScheme: 'dark' });
  await button(page, 'Quick score').tap();
  const hand = finger(page);
  const enterRulebook = async () => {
    for (const animal of 'BESHF') {
      if (animal !== 'B') await hand.key(animal);
      for (const { q, r } of TILES.filter(({ token }) => token === animal)) await hand.cell(q + 1, r);
    }
  };
  await enterRulebook();
  await hand.key('forest', '4', '6', '7', '5', '8', '2');
  expect(hand.taps).toBe(31);
  await line(page, 'base').toEqual(['91']);

  // The rival has the same board, and then a shorter river and more nature tokens, for the same total.
  await button(page, /Player 2/)
    .first()
    .tap();
  await enterRulebook();
  await hand.key('forest', '4', '6', '7', '5', '8');
  await status(page).toContain('Not final. Player 2: how many nature tokens');
  await hand.key('2');
  await texts(page, '.status').toEqual(['A tie: Player 1 and Player 2.']);
  await hand.key('river', '4', '8', '5');
  await line(page, 'bonus').toEqual(['6', '4']);
  await line(page, 'total').toEqual(['97', '97']);
  await texts(page, '.status').toEqual(['Player 2 wins.']);
  await page.getByText('The tie goes to the most nature tokens').waitFor();
  await expectAccessible(page);
});

test('the grid of a quick score stands still under quick taps, and names another reading', async () => {
  const page = await begin(/^Score sheet/, 1);
  await button(page, 'Quick score').tap();
  const hand = finger(page);
  await hand.key('E');
  const boxes = await Promise.all([0, 1, 2, 3].map((q) => target(page, `${q}_0`).boundingBox()));
  for (const box of boxes) await page.touchscreen.tap((box?.x ?? 0) + 22, (box?.y ?? 0) + 25);
  await line(page, 'elk').toEqual(['13']);
  expect(await target(page, '0_0').boundingBox()).toEqual(boxes[0]);

  await hand.key('wetland', '5', '0');
  await status(page).toContain('Not final. Player 1 has 4 of 20 tokens.');
  await button(page, 'That is all').tap();
  await status(page).toContain('no corridor yet for forest, mountain, prairie, and river');
  await hand.key('forest', 'more', '25', 'more', '25', '1', '1');
  await status(page).toContain('Not final. Player 1: a largest corridor cannot be 25.');
  await button(page, 'Close').tap();

  await hand.key('S');
  for (const [q, r] of [
    [1, 2],
    [2, 2],
    [3, 2],
    [2, 3],
  ] as const)
    await hand.cell(q, r);
  await texts(page, '.doubts li').toContainEqual(
    expect.stringMatching(/^If branched salmon score in part: Player 1 \d+\.$/),
  );
  await button(page, 'More room').tap();
  await button(page, 'More room').tap();
  await count(page, '[data-target="1_-2"]').toBe(1);
});

test('a quick score is shared whole, and no player is removed unasked', async () => {
  const page = await pasted(QUICK);
  await totals(page).toEqual(['98', '26']);
  expect(await sharedText(page)).toContain('herds: split\nrings: unbroken\nbranches: spoil\n');
  await page.goto(await sharedLink(page, 'sheet'));
  await texts(page, '.status').toEqual(['Jade wins.']);
  await button(page, 'Wetland: 8').waitFor();

  await button(page, 'Players: one fewer').tap();
  await button(page, 'Cancel').tap();
  await totals(page).toEqual(['98', '26']);
  await button(page, 'Players: one fewer').tap();
  await page.getByRole('dialog', { name: 'Remove Bo and their board?' }).getByText('Remove this player').tap();
  await totals(page).toEqual(['91']);
  await page.reload();
  await button(page, 'Undo').tap();
  await button(page, 'Whole boards').tap();
  await totals(page).toEqual(['98', '26']);
});

test.skipIf(ON_SITE)('no winner stays up for a sheet that the engine has not seen', async () => {
  const page = await pasted(QUICK);
  await totals(page).toEqual(['98', '26']);
  let away = false;
  await page.routeWebSocket(/engine/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => away || server.send(message));
  });
  await page.reload();
  await texts(page, '.status').toEqual(['Jade wins.']);
  away = true;
  await finger(page).key('forest', '1');
  await status(page).toContain('Not scored yet');
  await totals(page).toEqual(['…', '…']);
  await count(page, 'mark').toBe(0);
});

test.skipIf(ON_SITE)('a sheet can be downloaded while the engine is away, with what is entered meanwhile', async () => {
  const server = await serve();
  onTestFinished(() => server.stop());
  const page = await open(PHONE, server.url);
  await paste(page, QUICK);
  await totals(page).toEqual(['98', '26']);
  await server.stop();
  await page.getByText('out of reach').waitFor();
  expect(await sharedText(page)).toContain('player: Jade');
  await page.getByLabel('Name').fill('Ana');
  const buffer = Buffer.from(await downloaded(page));

  const other = await open(PHONE);
  await button(other, 'Games').tap();
  await other.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });
  await other.getByRole('link', { name: /Ana, Bo/ }).tap();
  await totals(other).toEqual(['98', '26']);
});

test('the assistant advises on a table entered by touch, and follows it in a few taps a turn', async () => {
  const page = await begin(/^Table assistant/, 2);
  await expectAccessible(page);
  const hand = finger(page);
  await hand.key('starter1', 'fm', 'fm(BH)', 'S', 'p', 'p(F)', 'H', 'rw', 'rw(SH)', 'B', 'f', 'f(E)', 'F');
  await button(page, 'Best moves').tap();
  await page.locator('[data-slot="4"] button').tap();
  await hand.cell(1, 0);
  await page.reload();
  await texts(page, '.steps span').toEqual([
    'Take tile 4 and its fox.',
    'Lay it right of the free mountain keystone tile.',
    'Put the fox on the free forest and wetland tile.',
  ]);
  await expectAccessible(page);
  await button(page, /^Play /).tap();
  await hand.key('m', 'm(H)', 'E');

  await page.getByText('Player 2 is to move').waitFor();
  await expectAccessible(page);
  await button(page, /^Slot 1: Forest/).tap();
  await button(page, 'Confirm').tap();
  await hand.key('f');
  expect(await page.locator('[data-key="f(E)"]').getAttribute('aria-label')).toContain('not among the unseen');
  await hand.key('f(E)', 'E');
  await status(page).toContain('already on the table');
  const text = await sharedText(page);
  expect(text).toContain('turn: 1\nmarket: f(E)E p(F)H rw(SH)B m(H)E\ndiscarded: fm(BH) S\n');
  expect(text).toMatch(/m\(B\) +f\(E\)\n +f\/w\(EHF\)F/);

  await count(page, '.slot.flawed').toBe(1);
  await button(page, /^Slot 1: Forest/).tap();
  await hand.key('f', 'f(B)');
  await count(page, '.slot.flawed, .table-status').toBe(0);
});

test('the assistant shows that it thinks, and then one move that stays', async () => {
  const page = await pasted(projectFile('examples/cascadia.txt'));
  await page.getByText('Thinking about the best move').waitFor();
  expect(await button(page, /^Play /).count()).toBe(0);
  await count(page, '.steps li').toBeGreaterThan(0);
  const steps = await page.locator('.steps').textContent();
  expect(steps?.includes('keystone tile. Take a nature token.')).toBe(/Put [^.]* keystone/.test(steps ?? ''));
  await count(page, '.advice[aria-busy=false] li').toBe(5);
  await page.reload();
  await page.locator('.market').waitFor();
  await texts(page, '.steps').toEqual([steps]);

  await button(page, 'Mix').tap();
  await button(page, /^Slot 4: River/).tap();
  await button(page, /^Slot 1: Bear/).tap();
  await page.getByRole('button', { name: /^Lay the tile at 1,3/ }).tap();
  await button(page, 'No token').tap();
  await texts(page, '.steps span').toContain('Spend a nature token. Take tile 4, and the bear from slot 1.');
  await texts(page, '.steps span').toContain('Return the bear to the bag.');

  await button(page, /^Play /).tap();
  await page.getByText('Slot 1: which token?').waitFor();
  await page.getByLabel('Board: Player 1').waitFor();
});

test("an opponent's clear, wipe and four of a kind leave my turn as it should be", async () => {
  const page = await pasted(`players: 2\nturn: 2\nmarket: fm(BH)S p(F)S rw(SH)S f(E)B\nnature: 1\n${STARTER}`);
  const hand = finger(page);
  await button(page, 'Clear three').tap();
  await hand.key('B', 'B', 'B');
  await page.getByText('Four alike are all replaced').waitFor();
  await hand.key('H');
  await page.getByText('Slot 2: which token?').waitFor();
  await hand.key('H', 'E', 'F');
  await button(page, 'Wipe').tap();
  expect(await button(page, 'Clear three').count()).toBe(0);
  await button(page, /^Slot 3: Elk/).tap();
  await button(page, 'Confirm').tap();
  await hand.key('H');
  await button(page, /^Slot 4: Forest/).tap();
  await button(page, 'Confirm').tap();
  await hand.key('m', 'm(H)', 'E');
  await page.getByRole('img', { name: 'Nature tokens: 1' }).waitFor();
  await button(page, 'Clear three').waitFor();
  expect(await sharedText(page)).toContain('turn: 1\nmarket: fm(BH)H p(F)H rw(SH)H m(H)E\ndiscarded: f(E) F\n');
});

test('what is amiss in a pasted table is asked about or named before any advice', async () => {
  const page = await pasted(`Cards BBBBB\nmarket: fm(BH)S f(H)H rw(SH)B\n${STARTER}`);
  await finger(page).key('players3');
  await button(page, 'Continue').tap();
  await status(page).toContain("'Cards BBBBB' is taken for a title");
  await button(page, 'Dismiss').tap();
  await button(page, 'Best moves').tap();
  await page.getByText('Slot 4: which terrains?').waitFor();
  await finger(page).key('f', 'f(E)', 'F');
  await status(page).toContain('Slot 2: The box has no tile like forest keystone, for hawk.');
  await count(page, '.turn').toBe(0);
  await button(page, 'It is right').tap();
  await count(page, '.turn').toBe(1);
});

test('a pasted table keeps names as text, and a slip is named with its line', async () => {
  const page = await open(PHONE);
  await button(page, /^Score sheet/).tap();
  await paste(page, RULEBOOK.replace('p/r ', 'p/x '));
  await page
    .getByRole('alert')
    .getByText(/Line 9: .*p\/x/)
    .waitFor();
  await page.keyboard.press('Escape');
  const name = '<img src=x onerror=alert(1)>';
  await paste(page, RULEBOOK.replace('Jade', name));
  await texts(page, '.player .name').toEqual([name]);
  await page.goto(await sharedLink(page, 'sheet'));
  await line(page, 'base').toEqual(['91']);
  await count(page, 'main img').toBe(0);
});
