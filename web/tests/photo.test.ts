import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { declaredPixels } from '../src/cascadia/entry/photo/pixel-count';
import type { ScannedCell } from '../src/engine/protocol';
import { button, count, expectAccessible, PHONE, sharedText, texts, withApp } from './browser';
import { beginEntry, BOARDS, cellsOf, givePhoto, seeInPhotos } from './photos';

const open = withApp();

const key = (page: Page, id: string) => page.locator(`[data-key="${id}"]`);
const status = (page: Page) => expect.poll(() => page.locator('.table-status').textContent());

test('four photos give a winner in three taps each, and are not stored', async () => {
  const page = await open(PHONE);
  await seeInPhotos(
    page,
    BOARDS.map((_, seat) => ({ cells: cellsOf(seat) })),
  );
  const taps = await page.evaluateHandle(() => {
    const all: Event[] = [];
    addEventListener('pointerdown', (tap) => all.push(tap), true);
    return all;
  });
  await beginEntry(page, /^Score sheet/, 4);
  for (const { nature } of BOARDS) {
    await givePhoto(page);
    await button(page, 'Use this board').tap();
    await key(page, String(nature)).tap();
  }
  await status(page).toContain('Player 3 wins');
  await texts(page, '.player strong').toEqual(['87', '89', '96', '85']);
  expect(await taps.evaluate(({ length }) => length)).toBe(3 + 4 * 3);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]).length)).toBeLessThan(100_000);
});

test('doubts are mended in a tap or stay in sight, and a landmark asks for its card', async () => {
  const page = await open(PHONE);
  const cells = cellsOf(0);
  const [wrong, unclear, landmark] = cells.filter(({ token }) => token) as [ScannedCell, ScannedCell, ScannedCell];
  Object.assign(wrong, { tile: 'f', doubt: 'terrains', confidence: 0.5, alternatives: [{ ...wrong }] });
  Object.assign(unclear, { doubt: 'token', confidence: 0.6 });
  Object.assign(landmark, { tile: 'f', token: undefined, landmark: 'forest', doubt: 'landmark' });
  await seeInPhotos(page, [{ cells }]);
  await beginEntry(page, /^Score sheet/, 1);
  await givePhoto(page);
  await status(page).toContain('3 cells to check.');
  await expectAccessible(page);
  await key(page, 'reading1').dblclick();
  await status(page).toContain('2 cells to check.');
  await button(page, 'Landmark’s card').tap();
  await page.locator('[data-card=fA]').tap();
  await button(page, 'Use this board').tap();
  await key(page, '0').tap();
  expect(await sharedText(page)).toMatch(/landmarks: yes[^]*m\\wS[^]*fA/);

  await page.reload();
  await texts(page, '.picker .prompt').toEqual(['Its token is unclear. Which is right?']);
  await status(page).toContain('1 cell of the photo is still in doubt');
  await button(page, 'Undo').tap();
  await button(page, 'Undo').tap();
  await count(page, '.starters').toBe(1);
});

test('the assistant takes a market and a tile of the expansion, and asks for a pair that is unclear', async () => {
  const page = await open(PHONE);
  const pairs = ['fm(BH)', 'p(F)', 'rw(SH)', 'f(E)'].map((tile, slot) => ({ tile, doubtful: slot === 2 }));
  const market = pairs.map((pair) => ({ ...pair, token: 'B' as const, x: 0, y: 0, confidence: 0.5 }));
  const cells = cellsOf(0).slice(0, 12);
  Object.assign(cells[0] ?? {}, { tile: 'ffmmrr(BH)', token: undefined, doubt: 'expansion' });
  await seeInPhotos(page, [{ cells, market }]);
  await beginEntry(page, /^Table assistant/, 2);
  await givePhoto(page);
  await key(page, 'reading0').tap();
  await button(page, 'Use this board').tap();
  await key(page, '0').tap();
  expect(await sharedText(page)).toContain('box: landmarks');
  await texts(page, '.picker .prompt').toEqual(['Slot 3: which terrains?']);
  await count(page, '.market .dealt').toBe(6);
});

test('a bad file is refused, the grid can be set, and Back and a reload stay on the table', async () => {
  const page = await open(PHONE);
  await beginEntry(page, /^Score sheet/, 2);
  await givePhoto(page, { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('no photo') });
  await page.getByText('cannot read that file as a photo').waitFor();
  await givePhoto(page);
  await button(page, 'Set the grid').tap();
  const grid = () => page.locator('.whole-photo path').first().getAttribute('d');
  const before = await grid();
  await button(page, /^Ring 1/).press('ArrowLeft');
  await expect.poll(grid).not.toBe(before);
  await button(page, /^Ring 1/).dragTo(button(page, /^Ring 2/));
  await button(page, 'Read again').tap();
  await page.getByText('These four handles give no grid').waitFor();

  await page.goBack();
  await count(page, '.starters').toBe(1);
  await givePhoto(page, { name: 'empty.jpg', mimeType: 'image/jpeg', buffer: Buffer.alloc(0) });
  await page.getByText('cannot read that file as a photo').waitFor();
  await page.reload();
  await page.getByText('take or choose it again').waitFor();
  await count(page, '.starters').toBe(1);
});

test("a picture's size is read from its header", () => {
  const pixels = (hex: string) => declaredPixels(Uint8Array.from(Buffer.from(hex.replace(/ /g, ''), 'hex')).buffer);
  const webp = '52494646 00000000 57454250';
  expect(pixels('89504e470d0a1a0a 0000000d 49484452 00004e20 00002710')).toBe(20_000 * 10_000);
  expect(pixels('ffd8 ffe1 0004 ffc0 ffc4 0002 ffc2 0011 08 2710 4e20')).toBe(20_000 * 10_000);
  expect(pixels(`${webp} 56503820 00000000 000000 9d012a 803e 1027 0000`)).toBe(16_000 * 10_000);
  expect(pixels(`${webp} 5650384c 00000000 2f ffffff0f`)).toBe(16_384 * 16_384);
  expect(pixels(`${webp} 56503858 00000000 00000000 1f4e00 0f2700 00`)).toBe(20_000 * 10_000);
  expect(pixels('ffd8 ffe1 0000 00')).toBe(0);
});
