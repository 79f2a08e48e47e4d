import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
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
import { downloaded, handedOver } from './reading';
import { dataFolderOf, projectFile } from './server';
import { ON_SITE } from './site/host';

const open = withApp();

const GAME = 'game: dots\nsize: 2x2\nseats: human human\nmoves: a1-b1';
const BACKUP = projectFile('tests/formats/backup-1.json');

const moves = (page: Page) => texts(page, '.moves .notation');

async function importBackup(page: Page, text: string) {
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Import a backup').setInputFiles(file);
}

async function backupOf(page: Page) {
  await button(page, 'Games').click();
  return downloaded(page, 'Save a backup');
}

test.skipIf(ON_SITE)('a server takes over what a browser holds, and shows it at another name and port', async () => {
  const first = await started();
  const page = await open(DESKTOP, first.url);
  for (const sample of ['browser-storage-1.json', 'browser-notebook-1.json']) {
    await page.evaluate(
      (entries) => entries.forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
      Object.entries(JSON.parse(projectFile(`tests/formats/${sample}`)) as object),
    );
  }
  await page.reload();
  await handedOver(page);
  await first.stop();

  const second = await started('0', [], dataFolderOf(first.port));
  const other = await open(PHONE, second.url.replace('127.0.0.1', 'localhost'));
  const { entries } = JSON.parse(await backupOf(other));
  await count(other, '.saved li').toBe(4);
  expect(entries['learned:lesson:dots/rules']).toEqual({ steps: 4 });
  expect(Object.keys(entries).filter((key) => key.startsWith('learned:'))).toHaveLength(4);

  await button(other, 'Delete').first().tap();
  await button(other, 'Yes, delete').tap();
  await handedOver(other);
  await other.reload();
  await count(other, '.saved li').toBe(3);
});

test.skipIf(ON_SITE)('two devices that play on in one game, unaware of each other, lose neither line', async () => {
  const { url } = await started();
  const [laptop, phone] = [await open(DESKTOP, url), await open(DESKTOP, url)];
  await paste(laptop, GAME);
  await moves(laptop).toEqual(['a1-b1']);
  await handedOver(laptop);
  await phone.goto(laptop.url());
  await moves(phone).toEqual(['a1-b1']);

  await phone.route('**/store', (route) => route.abort());
  await target(phone, 'a1-a2').click();
  await moves(phone).toEqual(['a1-b1', 'a1-a2']);
  await target(laptop, 'c2-c3').click();
  await moves(laptop).toEqual(['a1-b1', 'c2-c3']);
  await handedOver(laptop);
  await phone.unroute('**/store');
  await phone.getByText('Both versions are kept').waitFor();
  await handedOver(phone);
  // Each device stays with the line that it played.
  for (const page of [laptop, phone]) await page.reload();
  await moves(laptop).toEqual(['a1-b1', 'c2-c3']);
  await moves(phone).toEqual(['a1-b1', 'a1-a2']);

  const saved = await backupOf(await open(DESKTOP, url));
  expect(saved.match(/moves: [^\\]*/g)?.sort()).toEqual(['moves: a1-b1 a1-a2', 'moves: a1-b1 c2-c3']);
});

test.skipIf(ON_SITE)('taps that waited for the server are kept, though another device has played on', async () => {
  const first = await started();
  const phone = await open(PHONE, first.url);
  await paste(phone, GAME);
  await moves(phone).toEqual(['a1-b1']);
  await handedOver(phone);
  await first.stop();
  for (const move of ['a1-a2', 'b1-b2']) await target(phone, move).tap();

  const second = await started('0', [], dataFolderOf(first.port));
  const laptop = await open(DESKTOP, second.url);
  await laptop.getByRole('link', { name: /in progress/ }).click();
  await target(laptop, 'c2-c3').click();
  await moves(laptop).toEqual(['a1-b1', 'c2-c3']);
  await handedOver(laptop);
  await started(first.port);
  await phone.getByText('Both versions are kept').waitFor();
  await moves(phone).toEqual(['a1-b1', 'a1-a2', 'b1-b2']);
  await handedOver(phone);
  await button(laptop, 'Games').click();
  await count(laptop, '.saved li').toBe(2);
});

test.skipIf(ON_SITE)('progress that is made on one device shows on another without a reload', async () => {
  const { url } = await started();
  const [laptop, phone] = [await open(DESKTOP, url), await open(PHONE, url)];
  await laptop.goto(`${url}#/learn/dots`);
  const tally = () => expect.poll(() => laptop.getByRole('link', { name: 'The rules' }).textContent());
  await tally().toContain('0/4');
  await phone.goto(`${url}#/lesson/dots/rules`);
  await target(phone, 'a1-b1').tap();
  await button(phone, 'Next step').waitFor();
  await handedOver(phone);
  await laptop.evaluate(() => dispatchEvent(new Event('focus')));
  await tally().toContain('1/4');
});

test.skipIf(ON_SITE)('a phone goes on after a restart, and is told what to do when the token is replaced', async () => {
  let server = await started('0', LAN);
  const phone = await open(PHONE, server.url);
  await paste(phone, GAME);
  await moves(phone).toEqual(['a1-b1']);
  await server.stop();
  await target(phone, 'a1-a2').tap();
  server = await started(server.port, LAN);
  await moves(phone).toEqual(['a1-b1', 'a1-a2']);

  await server.stop();
  server = await started(server.port, [...LAN, '--new-token']);
  await texts(phone, '.notices p').toEqual([expect.stringContaining('Scan its QR code again')]);
  await phone.goto(server.url);
  await phone.getByRole('link', { name: /in progress/ }).tap();
  await moves(phone).toEqual(['a1-b1', 'a1-a2']);
});

test('a backup takes everything to another browser, and an import merges', async () => {
  const first = await open(DESKTOP);
  await paste(first, GAME);
  await moves(first).toEqual(['a1-b1']);
  await button(first, 'Games').click();
  await importBackup(first, BACKUP);
  await first.getByText('New games: 1').waitFor();

  const second = await open(PHONE);
  await button(second, 'Games').tap();
  const everything = await backupOf(first);
  await importBackup(second, everything);
  await second.getByText('New games: 2').waitFor();
  await second.locator('html.dark').waitFor();
  await expectAccessible(second);
  await second.reload();
  expect(JSON.parse(await backupOf(second))).toEqual(JSON.parse(everything));

  // An earlier state of a game adds nothing, and one that went another way is kept beside it, once.
  const older = (line: string) => BACKUP.replace(' a1-a2', line).replace('179817', '179816').replace(': 4}', ': 2}');
  for (const [line, added] of [
    [' c2-c3', 1],
    ['', 0],
    [' c2-c3', 0],
  ] as const) {
    await importBackup(second, older(line));
    await second.getByText(`New games: ${added}`).waitFor();
  }
  const { entries } = JSON.parse(await backupOf(second));
  await count(second, '.saved li').toBe(3);
  expect(entries['item:play'].text).toContain('a1-b1 a1-a2');
  expect(entries['learned:lesson:dots/rules']).toEqual({ steps: 4 });
});

test('a file that is no whole backup is refused with the cause, and nothing of it is imported', async () => {
  const page = await open(DESKTOP);
  await button(page, 'Games').click();
  for (const [text, cause] of [
    [GAME, 'not a backup'],
    [BACKUP.slice(0, -30), 'cut short'],
    [BACKUP.replace('"version": 1', '"version": 2'), 'later version'],
    [BACKUP.replace('"preferences"', '"item:torn"'), 'item:torn'],
  ] as const) {
    await importBackup(page, text);
    await texts(page, '.problem').toEqual([expect.stringContaining(cause)]);
  }
  await count(page, '.saved li').toBe(0);
});
