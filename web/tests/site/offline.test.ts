import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { writeServiceWorker } from '../../site-plugin';
import { button, count, paste, PHONE, target, texts, withApp } from '../browser';
import { host, SITE } from './host';

const open = withApp('whole');

async function visit(serviceWorkers: 'allow' | 'block', folder = SITE) {
  const site = await host(folder);
  onTestFinished(site.stop);
  return { site, page: await open({ ...PHONE, serviceWorkers }, site.url) };
}

const megabytes = (sent: Map<string, number>) => [...sent.values()].reduce((sum, size) => sum + size) / 1e6;
const play = (page: Page, game: string) =>
  page.getByRole('region', { name: game }).getByRole('button', { name: 'Play' }).tap();

test('the first move and its answer need little', async () => {
  const { site, page } = await visit('block');
  await play(page, 'Dots and Boxes');
  await target(page, 'c3-d3').tap();
  await count(page, '.moves button').toBe(2);
  await page.goBack();
  await play(page, 'Cascadia');
  await page.locator('.market').waitFor();
  expect(megabytes(site.sent)).toBeLessThan(1.5);
});

test('it can be installed, and after one visit works without the network', async () => {
  const { site, page } = await visit('allow');
  await button(page, 'Ready for use offline').waitFor();
  expect(megabytes(site.sent)).toBeLessThan(15);
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await devTools.send('Page.getAppManifest')).data).toContain('standalone');

  await site.stop();
  await page.goto(`${site.url}?from=home-screen`);
  await play(page, 'Cascadia');
  await button(page, 'Hint').tap();
  await page.locator('.turn .primary').tap();
  await count(page, '.moves button').toBeGreaterThan(1);
  await page.goto(`${site.url}#/puzzles/dots/all`);
  await button(page, 'Answer').tap();
  await texts(page, '.words h2').toEqual(['The answer']);
});

test('an update comes whole or not at all, and keeps the games', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'kibitzer-site-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  const { page } = await visit('allow', folder);
  await button(page, 'Ready for use offline').waitFor();
  await paste(page, 'size: 2x2\nseats: human human\nmoves: a1-b1');
  await count(page, '.moves button').toBe(1);

  const index = join(folder, 'index.html');
  const oldIndex = readFileSync(index, 'utf8');
  const script = readdirSync(join(folder, 'assets')).find((name) => /^index.*\.js$/.test(name)) ?? '';
  const newScript = join(folder, 'assets/next.js');
  renameSync(join(folder, 'assets', script), newScript);
  writeFileSync(newScript, readFileSync(newScript, 'utf8').replace('["Games"', '["New games"'));
  writeFileSync(index, oldIndex.replace(script, 'next.js'));
  await writeServiceWorker(folder);

  // The host is halfway: it has the new service worker, and the old page.
  writeFileSync(index, oldIndex);
  const outcomeOfUpdate = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      if (worker?.state === 'installing')
        await new Promise((resolve) => worker.addEventListener('statechange', resolve));
      return registration.waiting ? 'waiting' : 'refused';
    });
  expect(await outcomeOfUpdate()).toBe('refused');
  writeFileSync(index, oldIndex.replace(script, 'next.js'));
  await expect.poll(outcomeOfUpdate).toBe('waiting');

  await page.reload();
  await button(page, 'Games').waitFor();
  await button(page, 'Update').tap();
  await button(page, 'New games').waitFor();
  await texts(page, '.moves .notation').toEqual(['a1-b1']);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});
