import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { button, count, expectAccessible, LAN, PHONE, started, target, texts, withApp } from './browser';
import { BOARDS, cellsOf, givePhoto, seeInPhotos } from './photos';
import { handedOver } from './reading';
import { invitation, sit, tapWire } from './rooms';
import { ON_SITE } from './site/host';

const MARKUP = '<img src=x onerror=a()>';

const key = (page: Page, id: string) => page.locator(`[data-key="${id}"]`);
const status = (page: Page) => expect.poll(() => page.locator('.table-status').textContent());
const totals = (page: Page) => texts(page, '.player strong');
const line = (page: Page, name: string) => texts(page, `.sheet [data-line=${name}] td`);

async function photograph(page: Page, seat: number) {
  await givePhoto(page);
  await button(page, 'Use this board').tap();
  await key(page, String(BOARDS[seat]?.nature)).tap();
}

describe.skipIf(ON_SITE)('a shared score sheet', () => {
  const open = withApp();

  /** Ana is the host, and has seat 1. The other phone is a guest's, or the host's too. */
  async function table(players: number, isGuest = true) {
    const server = await started('0', LAN);
    const ana = await open(PHONE, server.url);
    await button(ana, /^Score sheet/).tap();
    await key(ana, `players${players}`).tap();
    await button(ana, 'Score together').tap();
    const link = await invitation(ana);
    await sit(ana, ana.url(), 'Ana', 1);
    return { server, link, ana, ben: await open(PHONE, isGuest ? link.replace(/#.*/, '') : server.url) };
  }

  test('two phones enter three boards, and each has the winner, the doubts and a copy', async () => {
    const { link, ana, ben } = await table(3);
    const wire = await tapWire(ben);
    await ben.goto(link);
    await status(ben).toContain('Waiting for Ana, Player 2, and Player 3.');
    await expectAccessible(ben);
    await sit(ben, link, MARKUP, 2);
    await ben.getByText('It goes to the host’s Kibitzer').waitFor();

    const doubtful = cellsOf(1).map((cell, index) => (index === 4 ? { ...cell, doubt: 'token' as const } : cell));
    await seeInPhotos(ana, [{ cells: cellsOf(0) }, { cells: cellsOf(2) }]);
    await seeInPhotos(ben, [{ cells: doubtful }]);
    await Promise.all([photograph(ana, 0), photograph(ben, 1)]);
    await status(ben).toContain('Waiting for Player 3.');
    await ana.getByLabel('Another player’s name').fill('Cy');
    await button(ana, 'Take seat 3').tap();
    await photograph(ana, 2);
    for (const page of [ana, ben]) {
      await status(page).toContain(`Cy wins. ${MARKUP}: 1 cell of the photo is still in doubt.`);
      await totals(page).toEqual(['89', '91', '97']);
      await texts(page, '.player small').toEqual(['bonus 9', 'bonus 7', 'bonus 4']);
    }
    await expectAccessible(ben);
    await count(ana, 'main img').toBe(0);
    await ben.locator('.table-status > .button').tap();
    await status(ana).toBe('Cy wins. ');

    await ben.locator('.player', { hasText: 'Ana' }).tap();
    await count(ben, '.other-board .mini > g').toBe(23);
    await ben.getByLabel('Bear', { exact: true }).selectOption('B');
    await texts(ana, '.sheet [data-line=bear] small').toEqual(['B']);
    const scored = await ana.locator('.player strong').allTextContents();
    await totals(ben).toEqual(scored);
    await expect.poll(() => wire.sent.at(-1)?.command).toBe('received');

    await button(ben, 'Games').tap();
    await ben.getByRole('link', { name: /^Score sheet/ }).tap();
    await totals(ben).toEqual(scored);
    await texts(ben, '.player .name').toEqual(['Ana', MARKUP, 'Cy']);
  });

  test('two devices of the host save one copy, also when they write at once, and an edited copy stays', async () => {
    const { ana, ben } = await table(2, false);
    const room = ana.url();
    const copies = ana.getByRole('link', { name: /^Score sheet/ });
    await sit(ben, room, 'Ben', 2);
    await ben.route('**/store', (route) => route.abort());
    await button(ben, 'Quick score').tap();
    await target(ben, '0_0').tap();
    await line(ana, 'bear').toEqual(['0']);
    await button(ana, 'Games').tap();
    await handedOver(ana);
    await target(ben, '1_0').tap();
    await line(ben, 'bear').toEqual(['4']);
    await ben.unroute('**/store');
    await button(ben, 'Games').tap();
    await handedOver(ben);
    await ana.reload();
    await expect.poll(() => copies.count()).toBe(1);

    await copies.tap();
    await line(ana, 'bear').toEqual(['4']);
    await ana.getByRole('combobox', { name: 'Bear' }).selectOption('C');
    await line(ana, 'bear').toEqual(['5']);
    await handedOver(ana);
    await ben.goBack();
    await target(ben, '3_0').tap();
    await button(ben, 'Games').tap();
    await handedOver(ben);
    await button(ana, 'Games').tap();
    await expect.poll(() => copies.count()).toBe(2);
    await copies.last().tap();
    await line(ana, 'bear').toEqual(['5']);
  });

  test('a board outlasts a lost answer, a refusal, a reload and a server that was killed', async () => {
    const { server, link, ana, ben } = await table(2);
    const wire = await tapWire(ben);
    await sit(ben, link, 'Ben', 2);
    await button(ben, 'Quick score').tap();
    wire.losing = 'answers';
    await target(ben, '0_0').tap();
    await target(ben, '1_0').tap();
    await line(ana, 'bear').toEqual(['4']);

    // The room has a board that this phone has not heard of, and it is this phone's own.
    await target(ben, '3_0').tap();
    wire.losing = undefined;
    wire.rewrite = (request) =>
      'board' in request ? { ...request, board: { tiles: [{ q: 0, r: 0, tile: 'x' }] } } : request;
    await ben.reload();
    await status(ben).toMatch(/Ben: the board is only on this phone, since the server refuses it: .*'x'/);
    wire.rewrite = (request) => request;
    await target(ben, '4_0').tap();
    await line(ana, 'bear').toEqual(['11']);

    await server.stop();
    await button(ben, 'Undo').tap();
    await status(ben).toContain('Ben: the board is kept on this phone');
    await started(server.port, LAN);
    await line(ana, 'bear').toEqual(['4']);
    await status(ben).not.toContain('this phone');

    // His second device changes the board while the first is cut off with a change of its own.
    await button(ben, 'Invite').tap();
    await ben.getByRole('dialog').getByText('My seat’s link', { exact: true }).tap();
    const seatLink = await ben.getByRole('textbox', { name: 'Copy my seat’s link' }).inputValue();
    await ben.keyboard.press('Escape');
    const tablet = await open(PHONE, link.replace(/#.*/, ''));
    await tablet.goto(seatLink);
    wire.losing = 'all';
    await target(ben, '4_0').tap();
    await target(tablet, '1_0').tap();
    await line(ana, 'bear').toEqual(['0']);
    wire.losing = undefined;
    await ben.reload();
    await status(ben).toContain('another device has changed this board too');
    await button(ben, 'Use mine').tap();
    await line(tablet, 'bear').toEqual(['11']);
    await status(tablet).not.toContain('another device');

    // Standing up takes his board off the sheet, but not off his phone.
    await button(ben, 'Stand up').tap();
    await totals(ana).toEqual(['–', '–']);
    await sit(ben, link, 'Benjamin', 2);
    await line(ana, 'bear').toEqual(['11']);
  });
});
