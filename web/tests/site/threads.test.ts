import { expect, test } from 'vitest';
import { askNative, askSite, SHARED_WORK, untimed } from './engines';
import type { Host } from './host';
import { ready, withSite } from './visit';

const visit = withSite();

/** On a phone with three cores. */
async function secondVisit(prepare?: (site: Host) => unknown) {
  const { page } = await visit(prepare);
  await ready(page);
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 }));
  await page.reload();
  return page;
}

test("from the second visit on, threads share a search, and give the command's answers", async () => {
  const page = await secondVisit();
  expect((await askSite(page, SHARED_WORK)).map(untimed)).toEqual(askNative(SHARED_WORK).map(untimed));
  // The page's engine for the rules, and this one with its two helpers.
  expect(page.workers()).toHaveLength(4);
});

test('a browser that refuses a shared memory gets its answer on one thread', async () => {
  const page = await secondVisit((site) => {
    // No memory can have a limit below its size.
    const refusing = (script: string) => script.replace(/maximum:(?=\w+,shared:(\w+))/, 'maximum:$1?0:');
    site.rewrite = (name, bytes) => (name.includes('assets/index') ? Buffer.from(refusing(bytes.toString())) : bytes);
  });
  const requests = SHARED_WORK.slice(0, 1);
  expect((await askSite(page, requests)).map(untimed)).toEqual(askNative(requests).map(untimed));
  await expect.poll(() => page.workers()).toHaveLength(2);
});
