import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import {
  button,
  count,
  DESKTOP,
  expectAccessible,
  LAN,
  paste,
  PHONE,
  started,
  target,
  texts,
  withApp,
} from './browser';
import { servedOnLan } from './lan';
import { downloaded, handedOver, status } from './reading';
import { invitation, sit, tapWire } from './rooms';
import { ON_SITE } from './site/host';

const MARKUP = '<img src=x onerror=a()>';

const setUp = (page: Page, game: string) =>
  page.getByRole('region', { name: game }).getByRole('button', { name: 'Play a friend' }).click();

async function makeRoom(page: Page) {
  await button(page, 'Make the room').click();
  return invitation(page);
}

const all = <Result>(pages: Page[], act: (page: Page) => Promise<Result>) => Promise.all(pages.map(act));
const played = (pages: Page[], moves: string) =>
  all(pages, (page) => texts(page, '.moves .notation').toEqual(moves.split(' ').filter(Boolean)));
const problem = (page: Page) => texts(page, '.problem');

/** All in one go, before any answer can come. */
async function draw(page: Page, lines: string) {
  await page.locator(`[data-target="${lines.split(' ')[0]}"][aria-disabled="false"]`).waitFor();
  await page.evaluate((names) => {
    for (const name of names)
      document.querySelector(`[data-target="${name}"]`)?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  }, lines.split(' '));
}

describe.skipIf(ON_SITE)('rooms', () => {
  const open = withApp();
  const visit = async (link: string) => {
    const page = await open(PHONE, link.replace(/#.*/, ''));
    await page.goto(link);
    return page;
  };
  const beginWithGuest = async (host: Page) => {
    await setUp(host, 'Dots and Boxes');
    const link = await makeRoom(host);
    await sit(host, host.url(), 'Ani', 1);
    const guest = await visit(link);
    await sit(guest, guest.url(), 'Budi', 2);
    await status(guest).toBe('Ani to move');
    return { guest, link };
  };

  test('two players and a watcher, through a kill, a takeback and a hint, to a review and a rematch', async () => {
    const server = await started('0', LAN);
    const host = await open(DESKTOP, server.url);
    await setUp(host, 'Dots and Boxes');
    await button(host, '2×2').click();
    await host.getByLabel('Clock').selectOption('10');
    await host.getByLabel('Allow hints').check();
    await host.reload();
    await button(host, 'Make the room').dblclick();
    const link = await invitation(host);
    await sit(host, host.url(), MARKUP, 1);

    const guest = await visit(link);
    await sit(guest, guest.url(), MARKUP.toUpperCase(), 2);
    await problem(guest).toEqual([expect.stringContaining('already called')]);
    await expectAccessible(guest);
    await sit(guest, guest.url(), 'you', 2);
    const watcher = await visit(link);
    const everyone = [host, guest, watcher];
    await status(watcher).toBe(`${MARKUP} to move`);
    await texts(watcher, '.player .name').toEqual([`${MARKUP}10:00`, '“you”10:00']);
    await count(watcher, '.target[aria-disabled="false"]').toBe(0);
    await host.getByText('Watching: 1').waitFor();
    await expect.poll(() => host.title()).toContain('Your move');
    expect(await guest.title()).not.toContain('Your move');
    expect(await button(host, /Analyse|Share/).count()).toBe(0);

    await draw(host, 'a1-b1 a1-b1 b1-c1');
    await played(everyone, 'a1-b1');
    await texts(watcher, '.clock.running').toEqual([expect.stringMatching(/^9:5/)]);

    await server.stop();
    await draw(guest, 'a1-a2');
    await problem(guest).toEqual([expect.stringContaining('out of reach')]);
    await status(guest).toContain('not sent yet');
    await started(server.port, LAN);
    await played(everyone, 'a1-b1 a1-a2');
    await problem(guest).toEqual([]);

    await button(guest, 'Take back').tap();
    await button(host, 'Refuse').click();
    await guest.getByText('not agreed to').waitFor();
    await button(guest, 'Take back').click({ position: { x: 5, y: 5 } });
    await watcher.getByText('“you” asks to take back their last move. Waiting for').waitFor();
    await button(host, 'Agree').click();
    await played(everyone, 'a1-b1');

    await button(guest, 'Hint').dblclick();
    await all([host, watcher], (page) => status(page).toContain('“you” has taken a hint'));
    await count(guest, '.advice li').toBe(3);
    await expectAccessible(guest);
    for (const [index, line] of 'b1-c1 a1-a2 c1-c2 a2-a3 c2-c3 a3-b3 b3-c3 b1-b2'.split(' ').entries())
      await draw(index % 2 ? host : guest, line);
    await watcher.getByRole('img', { name: 'Hints taken: 1' }).waitFor();
    await draw(guest, 'a2-b2 b2-c2 b2-b3');
    await status(guest).toContain('You win!');
    await status(host).toContain('“you” wins.');

    await button(watcher, 'Keep this game').tap();
    await button(host, 'Rematch').click();
    await button(guest, 'Agree').tap();
    await played(everyone, '');
    await status(guest).toBe('Your move');
    for (const page of everyone) {
      await button(page, 'Games').click();
      await texts(page, '.saved small:first-of-type').toEqual([
        `“you” 0, ${MARKUP} 0 · in progress`,
        `${MARKUP} 0, “you” 4 · finished`,
      ]);
    }
    await guest.getByRole('link', { name: /finished/ }).tap();
    await button(guest, 'Review').tap();
    await texts(guest, '.player .name').toEqual([MARKUP, '“you”']);
    expect(await guest.getByLabel('Which player were you?').inputValue()).toBe('2');
  });

  test('a move outlasts a silent network, a lost answer, a reload and a full disk, and is played once', async () => {
    const server = await started();
    const [ani, budi] = await Promise.all([open(PHONE, server.url), open(PHONE, server.url)]);
    const wire = await tapWire(ani);
    await setUp(ani, 'Dots and Boxes');
    const link = await makeRoom(ani);
    await problem(ani).toEqual([expect.stringContaining('kibitzer serve --lan')]);
    await sit(ani, link, 'Ani', 1);
    await sit(budi, link, 'Budi', 2);
    await status(ani).toBe('Your move');
    expect(await button(ani, 'Hint').count()).toBe(0);

    wire.losing = 'answers';
    await target(ani, 'a1-b1').tap();
    await draw(budi, 'b1-c1');
    await played([budi], 'a1-b1 b1-c1');
    wire.losing = undefined;
    await ani.reload();
    await played([ani], 'a1-b1 b1-c1');

    await status(ani).toContain('Your move');
    wire.losing = 'all';
    await ani.evaluate(() => dispatchEvent(new Event('online')));
    await draw(ani, 'c1-d1');
    await problem(ani).toEqual([expect.stringContaining('out of reach')]);
    Object.assign(wire, { losing: undefined, full: true });
    await ani.reload();
    await problem(ani).toEqual([expect.stringContaining('cannot save')]);
    wire.full = false;
    await played([ani, budi], 'a1-b1 b1-c1 c1-d1');
    await problem(ani).toEqual([]);
    expect(wire.heard.filter((line) => 'error' in JSON.parse(line))).toEqual([]);

    // This move still waits when the game ends.
    await draw(budi, 'a1-a2');
    wire.full = true;
    await draw(ani, 'a2-a3');
    await status(ani).toContain('not sent yet');

    // Both save the game into one store. Ani's browser cannot at first, and so must not say that it has.
    await ani.route('**/store', (route) => route.abort());
    await ani.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await button(budi, 'Resign').tap();
    await button(budi, 'Yes, resign').tap();
    await status(ani).toContain('Budi resigned. You win!');
    wire.full = false;
    await ani.getByText('your move was not played').waitFor();
    await ani.getByText('refuses to save').waitFor();
    await handedOver(budi);
    const receipts = () => wire.sent.filter(({ command }) => command === 'received').length;
    expect(receipts()).toBe(0);
    await ani.unroute('**/store');
    await ani.evaluate(() => dispatchEvent(new Event('focus')));
    await expect.poll(receipts).toBe(1);
    await button(ani, 'Games').tap();
    await texts(ani, '.saved small:first-of-type').toEqual(['Ani 0, Budi 0 · finished']);
  });

  test('Cascadia with secret cards and a bot, a seat that moves to another device, and a room that is gone', async () => {
    const server = await started('0', LAN);
    const host = await open(DESKTOP, server.url);
    await setUp(host, 'Cascadia');
    await button(host, 'Players: one more').click();
    await host.getByLabel('Player 3').selectOption('brute');
    await host.getByLabel('Wildlife cards').selectOption('random');
    await host.getByText('disputed readings').click();
    await host.getByLabel('Rule set').selectOption('secret');
    const link = await makeRoom(host);
    await sit(host, host.url(), 'Ani', 1);
    const guest = await visit(link);
    await sit(guest, guest.url(), 'Budi', 2);

    const secretOf = async (page: Page) => {
      await button(page, 'My card').click();
      const card = await page.getByRole('dialog').getAttribute('aria-label');
      await page.keyboard.press('Escape');
      return card;
    };
    const turn = async (page: Page) => {
      await status(page).toContain('Your move');
      await page.keyboard.press('1');
      await page.locator('[aria-label^="Lay the tile"]').first().dispatchEvent('click');
      const spots = page.locator('[aria-label*="Put the token here"]');
      if ((await spots.count()) > 0) await spots.last().dispatchEvent('click');
      await button(page, /^Play /).dblclick();
    };
    const card = await secretOf(guest);
    expect(card).toMatch(/^\w+ [A-G]$/);
    expect((await secretOf(host))?.split(' ')[0]).not.toBe(card?.split(' ')[0]);
    await turn(host);

    await button(guest, 'Invite').tap();
    await guest.getByText('My seat’s link', { exact: true }).tap();
    const seatLink = await guest.getByRole('textbox', { name: 'Copy my seat’s link' }).inputValue();
    const key = seatLink.slice(link.length + 1);
    const tablet = await visit(link);
    await status(tablet).toContain('Budi to move');
    expect(await button(tablet, 'My card').count()).toBe(0);
    await tablet.goto(seatLink);
    await turn(tablet);
    expect(tablet.url()).not.toContain(key);
    await all([host, guest, tablet], (page) => count(page, '.moves button').toBeGreaterThanOrEqual(3));
    expect(await secretOf(tablet)).toBe(card);
    await expectAccessible(tablet);

    await host.goto(`${host.url()}/${key}`);
    await button(host, 'Keep the seat that I have').click();
    await status(host).toContain('Your move');
    await button(host, 'Invite').click();
    await host.getByText('My seat’s link', { exact: true }).click();
    const hostKey = (await host.getByRole('textbox', { name: 'Copy my seat’s link' }).inputValue()).split('/').at(-1);
    await host.keyboard.press('Escape');
    await button(host, 'Games').click();
    const backup = await downloaded(host, 'Save a backup');
    expect(backup).toContain('Budi');
    expect(backup).not.toContain(hostKey);
    expect(backup).not.toContain('deal:');
    expect(/cards: ([A-G?]{5})/.exec(backup)?.[1]?.replace(/\w/g, '')).toBe('???');

    await tablet.evaluate(() => {
      const name = Object.keys(localStorage).find((each) => each.startsWith('kibitzer:room:')) ?? '';
      localStorage.setItem(`kibitzer:room:${'x'.repeat(24)}`, localStorage.getItem(name) ?? '');
      location.hash = `#/room/${'x'.repeat(24)}`;
    });
    await tablet.reload();
    await problem(tablet).toEqual([expect.stringContaining('It has expired')]);
    await button(tablet, 'Open it as it last stood').tap();
    await count(tablet, '.moves button').toBeGreaterThanOrEqual(3);
  });

  test('a guest keeps to the browser, opens no engine that it does not need, and can run out of time', async () => {
    const server = await started('0', LAN);
    const host = await open(DESKTOP, server.url);
    const wire = await tapWire(host);
    // The page offers no clock that a test could wait out.
    wire.rewrite = (request) => ('game' in request ? { ...request, clock: { seconds: 1, increment: 0 } } : request);
    const { guest } = await beginWithGuest(host);
    const asked: string[] = [];
    guest.on('request', (request) => request.method() === 'POST' && asked.push(request.url()));
    guest.on('websocket', (socket) => asked.push(socket.url()));
    await guest.reload();
    await draw(host, 'a1-b1');
    await status(guest).toContain('You ran out of time. Ani wins.');
    await status(host).toContain('Budi ran out of time. You win!');
    await button(guest, 'Games').tap();
    await texts(guest, '.saved small:first-of-type').toEqual(['Ani 0, Budi 0 · finished']);
    await guest.getByText('in this browser alone').waitFor();
    expect(asked.map((url) => new URL(url).pathname)).toEqual(['/store', '/rooms']);

    await guest.getByRole('link', { name: 'Kibitzer' }).tap();
    await setUp(guest, 'Dots and Boxes');
    await button(guest, 'Make the room').tap();
    await problem(guest).toEqual([expect.stringContaining('only the host')]);

    await host.getByRole('link', { name: 'Kibitzer' }).click();
    await setUp(host, 'Cascadia');
    const tiles = { name: 'tiles.txt', mimeType: 'text/plain', buffer: Buffer.from('fm(BH)\n'.repeat(3000)) };
    await host.locator('input[type="file"]').setInputFiles(tiles);
    await count(host, '.problem').toBe(1);
    await button(host, 'Make the room').click();
    await host.getByText('over the limit of 16 KiB').waitFor();
  });

  test('a game that ends while a player is away is in their list when they come back', async () => {
    const server = await started('0', LAN);
    const host = await open(DESKTOP, server.url);
    const { guest, link } = await beginWithGuest(host);
    await guest.goto('about:blank');

    await button(host, 'Resign').click();
    await button(host, 'Yes, resign').click();
    await status(host).toContain('Budi wins.');
    await guest.goto(link.replace(/#.*/, ''));
    await texts(guest, '.saved small:first-of-type').toEqual(['Ani 0, Budi 0 · finished']);
  });

  test('a guest on a network is told at once who makes rooms, and can paste the link of one', async () => {
    const address = await servedOnLan();
    const host = await open(DESKTOP, address.href);
    await setUp(host, 'Dots and Boxes');
    const { search, hash } = new URL(await makeRoom(host));
    const guest = await open(PHONE, `${address.origin}/${search}`);
    await setUp(guest, 'Dots and Boxes');
    await guest.getByText('Only the host can make a room').waitFor();
    await button(guest, 'Start the game').waitFor();

    await guest.goBack();
    await button(guest, /^Score sheet/).tap();
    await guest.locator('[data-key=players2]').tap();
    await guest.getByText('ask the host to start the sheet').waitFor();
    expect(await button(guest, 'Score together').count()).toBe(0);

    await button(guest, 'Games').tap();
    await paste(guest, `Join us: ${address.origin}/${search}${hash}.`);
    await guest.getByLabel('Your name').waitFor();
    await sit(guest, guest.url(), 'Budi', 2);
    await host.getByText('Budi').waitFor();
  });

  test("on a public server a guest makes rooms, and the page keeps to the engine's ration", async () => {
    const server = await started('0', ['--public', 'https://club.example/']);
    const page = await open(DESKTOP, server.url);
    const times: number[] = [];
    let spent = true;
    // A real share takes ten minutes to use up, and a real search five seconds.
    await page.routeWebSocket(/\/engine/, (socket) => {
      const engine = socket.connectToServer();
      socket.onMessage((line) => {
        const request = JSON.parse(String(line) || '{}');
        const error = { code: 'serve.engine_time', message: 'the share is used up', arguments: {} };
        if (!['advise', 'review'].includes(request.command)) return engine.send(line);
        if (spent) return socket.send(JSON.stringify({ id: request.id, error }));
        times.push(request.time);
        engine.send(JSON.stringify({ ...request, time: 0.02 }));
      });
    });
    await page.reload();
    await setUp(page, 'Dots and Boxes');
    expect(await makeRoom(page)).toMatch(/^https:\/\/club\.example\/#\/room\/[\w-]{24}$/);

    await button(page, 'Games').click();
    await paste(page, 'game: dots\nsize: 7x7\nseats: human best\nmoves: a1-b1');
    await page.getByText('the share is used up').waitFor();
    spent = false;
    await button(page, 'Go on').click();
    await count(page, '.moves button').toBe(2);

    spent = true;
    const game = page.url();
    await page.goto(game.replace('/play/', '/review/'));
    await problem(page).toEqual(['the share is used up']);
    spent = false;
    await button(page, 'Review it again').click();
    await button(page, 'Analyse').click();
    await page.locator('.advice[aria-busy="false"]').waitFor();
    times.length = 0;
    await button(page, 'Keep thinking').click();
    await page.getByText('the limit for guests').waitFor();
    expect(times).toHaveLength(1);
  });
});
