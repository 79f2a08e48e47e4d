// One game between a player in Firefox and a player in WebKit.

import { onTestFinished, test } from 'vitest';
import { serve } from '../server';
import { home, PLATFORMS, startPlatform } from './steps';
import { type Tab, withBrowser } from './tab';

const [openFirefox, openWebKit] = [withBrowser('firefox'), withBrowser('webkit')];

const link = (tab: Tab) => tab.value('textarea', /^Copy the link$/);
const expectMoves = (tab: Tab, ...moves: string[]) => tab.texts('.moves .notation').toEqual(moves);

async function sit(tab: Tab, name: string, seat: number) {
  await tab.fill('Your name', name);
  await tab.press(`Take seat ${seat}`);
}

test('a game in a room, through a reload', async () => {
  const server = await serve('0', ['--lan', '--address', '127.0.0.1']);
  onTestFinished(server.stop);
  const ana = await openFirefox(server.url);
  await home(ana, 'Dots and Boxes', 'Play a friend');
  await ana.press('2×2');
  await ana.press('Make the room');
  const ben = await openWebKit(await link(ana));
  await ana.look('room-lobby');
  await sit(ana, 'Ana', 1);
  await sit(ben, 'Ben', 2);
  await ana.target('a1-b1');
  await expectMoves(ben, 'a1-b1');
  await ben.reload();
  await ben.target('a1-a2');
  await expectMoves(ana, 'a1-b1', 'a1-a2');
  await ben.look('room');
  await ana.look('room');
});

async function send(tab: Tab, line: string) {
  await tab.target(line);
  await tab.press('Send the link');
  const { hash } = new URL(await link(tab));
  await tab.press('Close');
  return hash;
}

test.for(PLATFORMS)('a game by links, %s', async (platform) => {
  // Each has a host or a server of their own.
  const [{ url: anas }, { url: bens }] = [await startPlatform(platform), await startPlatform(platform)];
  const ana = await openWebKit(anas);
  await home(ana, 'Dots and Boxes', 'Play a friend');
  if (platform === 'serve') await ana.press('Play by links, without a room');
  await ana.fill('Name of player 1', 'Ana');
  await ana.fill('Name of player 2', 'Ben');
  await ana.press('2×2');
  await ana.look('links-setup');
  await ana.press('Start the game');
  const ben = await openFirefox(bens + (await send(ana, 'a1-b1')));
  await ben.press('Play as Ben');
  await ana.open(anas + (await send(ben, 'a1-a2')));
  await expectMoves(ana, 'a1-b1', 'a1-a2');
  await ana.see('.top .status', /Your move/);
  await ana.look('links');
  await ben.look('links');
});
