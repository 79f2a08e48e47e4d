// The site's speed beside the command's, its gain from threads, and its memory. Run it in web/ with:
// npx vite-node bench/site.ts [speed] [threads] [memory]

import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { JSHandle, Page } from 'playwright-core';
import type { Transport } from '../src/engine/transport';
import { launch } from '../tests/chromium';
import { command, PHOTO, projectFile } from '../tests/server';
import { type Answer, CASCADIA_OPENING } from '../tests/site/engines';
import { host } from '../tests/site/host';

const ROUNDS = 5;
const TICKS_A_SECOND = Number(spawnSync('getconf', ['CLK_TCK']).stdout);
const MIDDLE_GAME = (JSON.parse(projectFile('tests/dots/cases/speed.jsonl').split('\n')[1] ?? '') as Answer).position;
const CASCADIA = projectFile('examples/cascadia.txt');

const advice = (position: unknown, effort: object) => ({ command: 'advise', position, seed: 1, top: 1, ...effort });
const CASCADIA_JOBS = {
  'Cascadia, a move': advice(CASCADIA, { work: 150_000 }),
  'Cascadia, a review': { command: 'review', position: CASCADIA_OPENING, seed: 1, work: 50_000 },
};
const SPEED_JOBS = {
  'Dots and Boxes, a proof': advice(MIDDLE_GAME, { work: 1_500_000 }),
  'Dots and Boxes, an opening': advice('size: 5x5\nmoves: c1-c2 e3-f3 a2-a3 e5-f5', { work: 1_000_000 }),
  ...CASCADIA_JOBS,
};
/** With `work`, a proof keeps to one thread. This one has the time to finish. */
const THREAD_JOBS = {
  'Dots and Boxes, a proof': { command: 'solve', position: MIDDLE_GAME, time: 60 },
  ...CASCADIA_JOBS,
};

/** Does a job, and gives the seconds that it took. */
type Timer = (job: object) => Promise<number>;

function checked(line: string): Answer {
  const answer = JSON.parse(line) as Answer;
  if (answer.error) throw new Error(line);
  return answer;
}

const byProcessorTime =
  (ask: (job: object) => Promise<Answer>, spent: () => Promise<number> | number): Timer =>
  async (job) => {
    const before = await spent();
    await ask(job);
    return (await spent()) - before;
  };

function startCommand() {
  const child = spawn(command, ['engine', '--threads', '1'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (job: object) => (
    child.stdin.write(`${JSON.stringify(job)}\n`),
    checked((await lines.next()).value)
  );
  const spent = () => {
    const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ').slice(13);
    return (Number(user) + Number(system)) / TICKS_A_SECOND;
  };
  return { time: byProcessorTime(ask, spent), stop: () => child.stdin.end() };
}

/** An engine that stays, so that it is warm after its first job. */
async function engineOf(page: Page) {
  const engine = await page.evaluateHandle(() => {
    let answer: (line: string) => void;
    const listener = { onOpen: () => undefined, onClose: () => undefined, onLine: (line: string) => answer(line) };
    const channel = (window as unknown as { kibitzerTransport: Transport }).kibitzerTransport.open(listener, 'search');
    return (line: string) => new Promise<string>((resolve) => ((answer = resolve), channel.send(line)));
  });
  // A job goes to the page once, since carrying a photo there is no work of the site's.
  const lines = new Map<object, JSHandle<string>>();
  return async (job: object) => {
    const line = lines.get(job) ?? (await page.evaluateHandle((text) => text, JSON.stringify({ id: 1, ...job })));
    lines.set(job, line);
    return checked(await engine.evaluate((ask, text) => ask(text), line));
  };
}

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;

/** The two take turns. A first round loads the model and warms the compiler, and is left out. */
async function compare(jobs: Record<string, object>, first: Timer, second: Timer) {
  for (const [name, job] of Object.entries(jobs)) {
    const rounds: [number, number][] = [];
    for (let round = 0; round <= ROUNDS; round++) rounds.push([await first(job), await second(job)]);
    const figure = (of: (pair: [number, number]) => number) => median(rounds.slice(1).map(of)).toFixed(2);
    console.log(
      `  ${name}: ${figure(([a]) => a)} s and ${figure(([, b]) => b)} s, a ratio of ${figure(([a, b]) => a / b)}`,
    );
  }
}

const [browser, site] = await Promise.all([launch('whole'), host()]);
const devTools = await browser.newBrowserCDPSession();
const renderers = async () =>
  (await devTools.send('SystemInfo.getProcessInfo')).processInfo.filter(({ type }) => type === 'renderer');

/** The second has threads. */
async function visit(which: 'first' | 'second') {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Ready for use offline' }).waitFor({ timeout: 120_000 });
  if (which === 'second') await page.reload();
  return page;
}

/** The request that reads the example photo, which the browser decodes. */
async function scanOfPhoto(page: Page) {
  const { width, height, rgba } = await page.evaluate(
    async (digits) => {
      const photo = await createImageBitmap(new Blob([Uint8Array.from(atob(digits), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(photo.width, photo.height).getContext('2d');
      context?.drawImage(photo, 0, 0);
      return {
        width: photo.width,
        height: photo.height,
        rgba: context?.getImageData(0, 0, photo.width, photo.height).data,
      };
    },
    readFileSync(PHOTO, 'base64'),
  );
  const rgb = Buffer.from(rgba?.filter((_, index) => index % 4 < 3) ?? []).toString('base64');
  return { command: 'scan', pixels: { width, height, rgb } };
}

async function speed(page: Page) {
  console.log('Processor time on the site and in the command, on one thread');
  const native = startCommand();
  const spent = async () => (await renderers()).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const jobs = { ...SPEED_JOBS, 'Cascadia, a photo': await scanOfPhoto(page) };
  await compare(jobs, byProcessorTime(await engineOf(page), spent), native.time);
  native.stop();
}

async function threads(page: Page) {
  console.log(
    `Time on the site with one thread and with all, on ${await page.evaluate(() => navigator.hardwareConcurrency)} cores`,
  );
  const ask = await engineOf(page);
  const time: Timer = async (job) => Number((await ask(job)).seconds);
  await compare(THREAD_JOBS, (job) => time({ ...job, threads: 1 }), time);
}

/** One tab puts all three engines to work on both games. */
async function memory(page: Page) {
  const analyses = [
    { text: CASCADIA, rival: 'level7' },
    {
      text: 'size: 5x5\nmoves: c1-c2 e3-f3 a2-a3 e5-f5 c4-d4 f4-f5 e5-e6 b4-c4 a6-b6 d6-e6 a3-a4 b5-b6',
      rival: 'best',
    },
  ];
  for (const { text, rival } of analyses) {
    await page.goto(`${site.url}#/link/1/analysis/${Buffer.from(text).toString('base64url')}`);
    await page.getByLabel('Compare with').selectOption(rival);
    await page.waitForTimeout(11_000);
  }
  await page.getByRole('button', { name: 'Review' }).click();
  await page.locator('.words').waitFor({ timeout: 120_000 });
  const kilobytes = (id: number, field: string): number =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
  // Without the pages of the browser's own program, which all of its processes share.
  const peaks = (await renderers()).map(({ id }) => kilobytes(id, 'VmHWM') - kilobytes(id, 'RssFile'));
  console.log(`The tab's peak memory: ${((Math.max(...peaks) * 1024) / 1e6).toFixed(0)} MB`);
}

const wanted = process.argv.slice(2);
for (const part of [speed, threads, memory]) {
  if (wanted.length > 0 && !wanted.includes(part.name)) continue;
  const page = await visit(part === speed ? 'first' : 'second');
  await part(page);
  await page.close();
}

await Promise.all([browser.close(), site.stop()]);
