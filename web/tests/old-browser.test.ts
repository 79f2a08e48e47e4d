import { expect, test } from 'vitest';
import { count, PHONE, texts, withApp } from './browser';
import { ON_SITE } from './site/host';

const open = withApp();

const withoutStyle = (word: string) =>
  `{ const { supports } = CSS; CSS.supports = (condition) => !condition.includes('${word}') && supports(condition); }`;

/** Each makes this browser lack what some older one lacks. */
const LOSSES = [
  'delete window.DecompressionStream',
  'delete window.HTMLDialogElement',
  'delete window.AbortSignal',
  'delete window.CSS',
  'delete Array.prototype.findLast',
  withoutStyle(':has'),
  withoutStyle('color-mix'),
];
const ENGINE_LOSSES = ['delete window.WebAssembly', 'WebAssembly.validate = () => false', 'delete window.Worker'];

test('a browser that lacks a feature gets a message in both languages, and none of the app', async () => {
  const first = await open(PHONE);
  await first.getByRole('region', { name: 'Cascadia' }).waitFor();
  expect(await first.locator('#old-browser').isVisible()).toBe(false);
  for (const loss of [...LOSSES, ...ENGINE_LOSSES]) {
    const page = await first.context().newPage();
    await page.addInitScript(loss);
    await page.goto(first.url());
    if (!ON_SITE && ENGINE_LOSSES.includes(loss)) {
      await page.getByRole('region', { name: 'Cascadia' }).waitFor();
    } else {
      await page.getByRole('alert').waitFor();
      await texts(page, '#old-browser p').toEqual([
        expect.stringMatching(/cannot run.*111, Firefox 121, or Safari 16\.4/),
        expect.stringMatching(/tidak dapat.*111, Firefox 121, atau Safari 16\.4/),
      ]);
      await count(page, '#app *, #loading, script[type=module]').toBe(0);
    }
    await page.close();
  }
});
