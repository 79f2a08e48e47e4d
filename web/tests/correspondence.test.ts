import { deflateSync, inflateSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, count, expectAccessible, paste, PHONE, sharedText, target, texts, withApp } from './browser';
import { projectFile } from './server';
import { ON_SITE } from './site/host';

const open = withApp();

const HOSTILE = '<img src=x onerror=a()>';

async function setUp(page: Page, game: string, names: string[]) {
  await page.getByRole('region', { name: game }).getByRole('button', { name: 'Play a friend' }).tap();
  if (!ON_SITE) await button(page, 'Play by links, without a room').tap();
  for (const [index, name] of names.entries()) {
    if (index > 1) await button(page, 'Players: one more').tap();
    await page.getByLabel(`Name of player ${index + 1}`).fill(name);
  }
}

async function startDots(page: Page, names: string[]) {
  await setUp(page, 'Dots and Boxes', names);
  await button(page, '2×2').tap();
  await button(page, 'Start the game').tap();
}

const status = (page: Page) =>
  expect.poll(() => page.locator('.top .status').evaluate((line) => line.lastChild?.textContent));
const moves = (page: Page) => count(page, '.moves button');

async function send(page: Page, label = 'Send the link') {
  await button(page, label).tap();
  const link = await page.getByRole('textbox', { name: 'Copy the link' }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

async function draw(page: Page, ...lines: string[]) {
  for (const line of lines) await target(page, line).tap();
  await status(page).toMatch(/Send it, or take it back/);
}

/** Each device has a server of its own, so a link is opened at that device's address. */
const follow = (page: Page, link: string) => page.goto(page.url().replace(/#.*|$/, new URL(link).hash));

async function join(page: Page, link: string, name: string) {
  await follow(page, link);
  await button(page, `Play as ${name}`).tap();
  await page.locator('.top .status').waitFor();
}

interface Letter {
  version: number;
  names: string[];
  position: string;
}

const letterOf = (link: string) =>
  JSON.parse(inflateSync(Buffer.from(link.replace(/.*\//, ''), 'base64url')).toString()) as Letter;

/** With a checksum that fits. */
const rewritten = (link: string, change: Partial<Letter>) =>
  link.replace(/[^/]*$/, deflateSync(JSON.stringify({ ...letterOf(link), ...change })).toString('base64url'));

const edited = (link: string, pattern: RegExp | string, replacement: string) =>
  rewritten(link, { position: letterOf(link).position.replace(pattern, replacement) });

async function expectAnswer(page: Page, link: string, words: RegExp) {
  await follow(page, link);
  await texts(page, '.arrival > p:first-child').toEqual([expect.stringMatching(words)]);
}

test('two people play a game to its result and review, and no wrong link changes it', async () => {
  const [ana, ben] = await Promise.all([open(PHONE), open(PHONE)]);
  await startDots(ana, ['Ana', HOSTILE]);
  await draw(ana, 'c1-c2');
  await button(ana, 'Undo').tap();
  await status(ana).toBe('Your move');
  await draw(ana, 'a1-b1');
  await button(ana, 'Send the link').dblclick();
  const first = await ana.getByRole('textbox', { name: 'Copy the link' }).inputValue();
  await ana.keyboard.press('Escape');
  await status(ana).toBe(`Waiting for a link from ${HOSTILE}`);
  expect(await button(ana, 'Undo').isDisabled()).toBe(true);
  await expectAccessible(ana);

  await join(ben, first, HOSTILE);
  await draw(ben, 'a1-a2');
  // A link that is opened twice leaves the answer to it alone.
  await expectAnswer(ben, first, /opened this link already/);
  await button(ben, 'Go to my game').tap();
  await moves(ben).toBe(2);
  const second = await send(ben);

  await expectAnswer(ana, first, /your own link/);
  await expectAnswer(ana, second.slice(0, -9), /cut short/);
  await expectAnswer(ana, edited(second, 'a1-a2', 'a1-b1'), /altered.*breaks the rules/);
  await expectAnswer(ana, rewritten(second, { version: 2 }), /later version/);
  await expectAnswer(ana, edited(second, '2x2', '3x3'), /start, settings, deal or players/);
  await expectAnswer(ana, edited(second, /$/, 'forfeit: 2 resigned\n'), /out of turn/);
  await expectAnswer(ana, edited(second, 'a1-a2', 'a1-a2 a2-b2'), /move 3 is made for you \(Ana\)/);
  await expectAnswer(ana, edited(second, 'a1-b1', 'c1-c2'), /differs from move 1 on/);
  await expectAccessible(ana);
  await button(ana, 'Keep it as a separate game').tap();
  await status(ana).toBe('Your move');
  await button(ana, 'Games').tap();
  await texts(ana, '.saved small:first-of-type').toEqual([
    `Ana 0, ${HOSTILE} 0 · your move`,
    `Ana 0, ${HOSTILE} 0 · waiting for ${HOSTILE}`,
  ]);
  await ana.getByRole('link', { name: /waiting for/ }).tap();
  expect(await send(ana, 'Send again')).toBe(first);

  await paste(ana, `Your move! ${second}.`);
  await status(ana).toBe('Your move');
  await draw(ana, 'a2-b2');
  await follow(ben, await send(ana));
  await draw(ben, 'b1-b2', 'b1-c1');
  await follow(ana, await send(ben));
  await moves(ana).toBe(5);
  await expectAnswer(ana, second, /older link/);
  await button(ana, 'Go to my game').tap();
  await draw(ana, 'c1-c2');
  await ana.reload();
  await follow(ben, await send(ana));
  await draw(ben, 'b2-c2', 'a3-b3');
  await follow(ana, await send(ben));
  await draw(ana, 'c2-c3');
  await follow(ben, await send(ana));
  await draw(ben, 'a2-a3');
  await follow(ana, await send(ben));
  await draw(ana, 'b2-b3', 'b3-c3');
  await follow(ben, await send(ana, 'Send the result'));
  for (const page of [ana, ben]) await status(page).toBe(`A tie: Ana and ${HOSTILE}.`);
  expect(await sharedText(ben)).toContain('b2-b3 b3-c3');

  await button(ben, 'Review').tap();
  await expect.poll(() => ben.getByLabel(/Which player/).inputValue()).toBe('2');
  await texts(ben, '.top .player .name').toEqual(['Ana', HOSTILE]);
  await count(ben, 'main img').toBe(0);

  await button(ana, 'Rematch').tap();
  await status(ana).toBe(`${HOSTILE} is next, and needs your link.`);
  const rematch = ana.url();
  await ana.goBack();
  await button(ana, 'Rematch').tap();
  await expect.poll(() => ana.url()).toBe(rematch);

  // He starts it too, and so is in the same game.
  await ben.goBack();
  await button(ben, 'Rematch').tap();
  await draw(ben, 'b1-c1');
  await follow(ana, await send(ben));
  await moves(ana).toBe(1);
  expect(ana.url()).toBe(rematch);
});

test('three people go round, and play on when one resigns', async () => {
  const [ana, ben, cy] = await Promise.all([open(PHONE), open(PHONE), open(PHONE)]);
  await startDots(ana, ['Ana', 'Ben', 'Cy']);
  await draw(ana, 'a1-b1');
  await join(ben, await send(ana), 'Ben');
  await button(ben, 'Resign').tap();
  await button(ben, 'Ben resigns').tap();
  const resigned = await send(ben);
  await join(cy, resigned, 'Cy');
  await status(cy).toBe('Ben resigned. Your move');
  await moves(cy).toBe(2);
  await button(cy, 'Resign').tap();
  await button(cy, 'Cy resigns').tap();
  const last = await send(cy, 'Send the result');
  // She has missed a link, and he has a move of his stand-in.
  for (const page of [ana, ben]) {
    await follow(page, last);
    await status(page).toBe('Ben and Cy resigned. Ana wins.');
  }
});

test('in Cascadia the page says what a link gives away, shows none of it, and checks the draws', async () => {
  const [ana, ben] = await Promise.all([open(PHONE), open(PHONE)]);
  const takePair = async (page: Page) => {
    await page.locator('.market button').first().tap();
    await page.locator('[aria-label^="Lay the tile"]').first().tap();
    if (await button(page, 'No token').isVisible()) await button(page, 'No token').tap();
    await button(page, /^Play /).tap();
    await status(page).toMatch(/Send it/);
  };
  const warning = /order of all future tiles and tokens, and any secret cards.*try out moves.*A room/;
  await setUp(ana, 'Cascadia', ['Ana', 'Ben']);
  await ana.getByText('Rule set and disputed readings').tap();
  await ana.getByLabel('Rule set', { exact: true }).selectOption('secret');
  await ana.getByText(warning).waitFor();
  await expectAccessible(ana);
  await button(ana, 'Start the game').tap();
  await takePair(ana);
  // The refill would be a look ahead while the move can be taken back.
  await count(ana, '.market').toBe(0);
  const first = await send(ana);
  await count(ana, '.market').toBe(1);
  await texts(ana, '.sheet th small').toContain('?');
  await count(ana, '.tools button:text-matches("Share|Analyse|Hint")').toBe(0);
  await button(ana, 'Games').tap();
  expect(await button(ana, 'Download').isDisabled()).toBe(true);

  await follow(ben, first);
  await ben.getByText(warning).waitFor();
  await expectAccessible(ben);
  await button(ben, 'Play as Ben').tap();
  await takePair(ben);
  const second = await send(ben);
  // A token that the market lacks is one that the rules allow, and that was not drawn.
  const market = await ben.locator('.market').ariaSnapshot();
  const [other] = ['Bear', 'Elk', 'Salmon', 'Hawk', 'Fox'].find((animal) => !market.includes(`${animal} token`)) ?? '';
  await expectAnswer(ana, edited(second, /\w\n$/, `${other}\n`), /after move 2 is not what the deal gives/);
  await expectAnswer(ana, edited(second, /deal: \d+/, 'deal: 1'), /not what the deal gives/);
  await follow(ana, second);
  await status(ana).toBe('Your move');
  await moves(ana).toBe(2);
});

test('a link and a backup of version 1 open on a device that does not hold their game', async () => {
  const page = await open(PHONE);
  await expectAnswer(page, projectFile('tests/formats/correspondence-link-1.txt').trim(), /does not hold/);
  await button(page, 'Carry on here as Ana').tap();
  await status(page).toBe('Your move');
  await moves(page).toBe(2);
  // She has seen the new tokens, so this move stands.
  await button(page, 'Clear three').tap();
  await moves(page).toBe(3);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);

  await button(page, 'Games').tap();
  const buffer = Buffer.from(projectFile('tests/formats/correspondence-backup-1.json'));
  await page.getByLabel('Import a backup').setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByRole('link', { name: /Dots and Boxes.*not sent yet/ }).tap();
  await button(page, 'Undo').tap();
  await status(page).toBe('Your move');
  await moves(page).toBe(2);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});
