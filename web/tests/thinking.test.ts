import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, count, DESKTOP, expectAccessible, paste, PHONE, target, texts, withApp } from './browser';
import { projectFile } from './server';
import { ON_SITE } from './site/host';

const open = withApp();

const TABLE = projectFile('examples/cascadia.txt');

const timer = (page: Page) => texts(page, '[role=timer]');
const answer = (page: Page) => page.locator('.advice').innerText();

interface Sent {
  id?: number;
  command: string;
  time?: number;
  target?: number;
}

/** What the page sends to the server, whose searches are then given `seconds`, if that is set. */
async function overhear(page: Page, seconds?: number) {
  const sent: Sent[] = [];
  await page.routeWebSocket(/engine/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((line) => {
      const request: Sent = line === '' ? { command: 'lease' } : JSON.parse(String(line));
      sent.push(request);
      server.send(request.time && seconds ? JSON.stringify({ ...request, time: seconds }) : line);
    });
  });
  await page.reload();
  return sent;
}

test('an analysis thinks on until it is stopped, and keeps its last answer', async () => {
  const page = await open(PHONE);
  await page.goto(`${page.url()}#/link/1/analysis/${Buffer.from(TABLE).toString('base64url')}`);
  await count(page, '.advice li').toBe(5);
  await button(page, 'Keep thinking').tap();
  await timer(page).toEqual([expect.stringMatching(/^Thinking for 0:(?!00)\d\d$/)]);
  const earlier = await answer(page);
  await expect.poll(() => answer(page)).not.toBe(earlier);
  await button(page, 'Stop').tap();
  await timer(page).toEqual([expect.stringMatching(/^Thought for 0:\d\d$/)]);
  await count(page, '.advice[aria-busy=false] li').toBe(5);
  const last = await answer(page);
  await expectAccessible(page);

  // A heat map is another question, and the answer is back after it.
  await page.locator('[data-slot="3"] button').tap();
  await timer(page).toEqual([]);
  await button(page, 'Cancel').tap();
  await expect.poll(() => answer(page)).toBe(last);
});

test.skipIf(ON_SITE)('a long search holds a lease, and ends with its position or its screen', async () => {
  const page = await open(DESKTOP);
  await page.clock.install();
  const sent = await overhear(page);
  const leases = () => sent.filter(({ command }) => command === 'lease').length;
  const start = async () => {
    await count(page, '.advice li').toBe(5);
    const before = sent.length;
    await button(page, 'Keep thinking').click();
    const found = () => sent.findIndex(({ time = 0 }, at) => at >= before && time > 10);
    await expect.poll(found).toBeGreaterThan(0);
    expect(sent[found() - 1]).toEqual({ command: 'lease' });
    return { command: 'cancel', target: sent[found()]?.id };
  };
  await paste(page, 'size: 5x5\nmoves: c1-c2 e3-f3 a2-a3 e5-f5 c4-d4 f4-f5 e5-e6 b4-c4 a6-b6 d6-e6');
  const first = await start();
  const held = leases();
  await page.clock.fastForward(65_000);
  await expect.poll(leases).toBeGreaterThan(held);
  await timer(page).toEqual([expect.stringMatching(/^Thinking for 1:\d\d/)]);
  await target(page, 'a1-b1').click();
  await expect.poll(() => sent).toContainEqual(first);
  await timer(page).toEqual([]);

  const second = await start();
  await page.getByRole('link', { name: 'Kibitzer' }).click();
  await expect.poll(() => sent).toContainEqual(second);
});

test.skipIf(ON_SITE)('Dots and Boxes is searched for twice as long each time, unless all is proved', async () => {
  const page = await open(DESKTOP);
  const sent = await overhear(page, 0.02);
  await paste(page, 'size: 7x7');
  await count(page, '.advice[aria-busy=false] li').toBe(5);
  await button(page, 'Keep thinking').click();
  await expect.poll(() => sent.flatMap(({ time }) => time ?? []).slice(1, 5)).toEqual([10, 20, 40, 80]);

  await paste(page, projectFile('examples/dots.txt'));
  await count(page, '.badge.exact').toBe(9);
  expect(await button(page, 'Keep thinking').isDisabled()).toBe(true);
});

test('the assistant withdraws its move while it thinks on, and then has one that stays', async () => {
  const page = await open(PHONE);
  await paste(page, TABLE);
  await count(page, '.advice[aria-busy=false] li').toBe(5);
  const first = await answer(page);
  await button(page, 'Keep thinking').tap();
  await count(page, '.steps').toBe(0);
  await timer(page).toEqual([expect.stringMatching(/^Thinking for 0:\d\d$/)]);
  await button(page, 'Stop').tap();
  await count(page, '.steps').toBe(1);
  const last = await answer(page);
  expect(last).not.toBe(first);
  await page.reload();
  await expect.poll(() => answer(page)).toBe(last);
});
