import { expect, test } from 'vitest';
import { DESKTOP, withApp } from './browser';
import { ON_SITE } from './site/host';

const open = withApp();

test('the home screen leads to the licences of what the page is built with', async () => {
  const page = await open(DESKTOP);
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Third-party licences' }).click(),
  ]);
  const text = await tab.locator('pre').innerText();
  const onSite = ['workbox-precaching', 'workbox-window', 'fmt', 'nlohmann-json', 'Emscripten', 'musl', 'libcxx'];
  for (const name of ['preact', ...(ON_SITE ? onSite : [])]) expect(text).toContain(`==== ${name} ====`);
  expect(text).toContain('Jason Miller');
  expect(text).not.toContain('was not found');
});
