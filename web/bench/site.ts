// The site's speed beside the command's, and its memory. Run it in web/ with: npx vite-node bench/site.ts

import { readFileSync } from 'node:fs';
import { launch } from '../tests/chromium';
import { projectFile } from '../tests/server';
import { type Answer, askNative, askSite } from '../tests/site/engines';
import { host } from '../tests/site/host';

const ROUNDS = 5;
const MIDDLE_GAME = (JSON.parse(projectFile('tests/dots/cases/speed.jsonl').split('\n')[1] ?? '') as Answer).position;
const CASCADIA = projectFile('examples/cascadia.txt');

const JOBS = {
  'Dots and Boxes': { command: 'advise', position: MIDDLE_GAME, work: 1_500_000, seed: 1, top: 1 },
  Cascadia: { command: 'advise', position: CASCADIA, work: 200_000, seed: 1, top: 1 },
};

/** The first round loads the model and warms the compiler, and is left out. */
const medianSeconds = (answers: Answer[]): number =>
  answers
    .slice(1)
    .map(({ seconds }) => Number(seconds))
    .sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? NaN;

const [browser, site] = await Promise.all([launch('whole'), host()]);

const page = await browser.newPage();
await page.goto(site.url);
for (const [name, job] of Object.entries(JOBS)) {
  const requests = Array<object>(ROUNDS + 1).fill(job);
  const [native, web] = [medianSeconds(askNative(requests)), medianSeconds(await askSite(page, requests))];
  console.log(`${name}: ${native.toFixed(3)} s native, ${web.toFixed(3)} s on the site: ${(native / web).toFixed(2)}`);
}
await page.close();

// One tab puts all three engines to work on both games.
const tab = await browser.newPage();
const devTools = await browser.newBrowserCDPSession();
const analyses = [
  { text: CASCADIA, rival: 'level7' },
  { text: 'size: 5x5\nmoves: c1-c2 e3-f3 a2-a3 e5-f5 c4-d4 f4-f5 e5-e6 b4-c4 a6-b6 d6-e6 a3-a4 b5-b6', rival: 'best' },
];
for (const { text, rival } of analyses) {
  await tab.goto(`${site.url}#/link/1/analysis/${Buffer.from(text).toString('base64url')}`);
  await tab.getByLabel('Compare with').selectOption(rival);
  await tab.waitForTimeout(11_000);
}
await tab.getByRole('button', { name: 'Review' }).click();
await tab.locator('.words').waitFor({ timeout: 120_000 });
const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
const kilobytes = (id: number, field: string): number =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
// Without the pages of the browser's own program, which all of its processes share.
const peaks = processInfo.flatMap(({ type, id }) =>
  type === 'renderer' ? [kilobytes(id, 'VmHWM') - kilobytes(id, 'RssFile')] : [],
);
console.log(`The tab's peak memory: ${((Math.max(...peaks) * 1024) / 1e6).toFixed(0)} MB`);

await Promise.all([browser.close(), site.stop()]);
