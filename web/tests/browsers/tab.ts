import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { By, type WebDriver, type WebElement } from 'selenium-webdriver';
import { afterAll, beforeAll, expect, onTestFailed, onTestFinished, vi } from 'vitest';
import { removeDataFolders, root } from '../server';
import { type BrowserName, type Running, startBrowser } from './drivers';

const PICTURES = new URL('build/screenshots/', root);
const PICTURE_MS = 10_000;
const PATIENCE = { timeout: 1000 * Number(process.env.KIBITZER_PATIENCE ?? 60), interval: 300 };

/** Runs in the page. What is shown and enabled, and has that label or text. */
function findShown(selector: string, pattern: string) {
  const name = new RegExp(pattern);
  return [...document.querySelectorAll(selector)].find(
    (element) =>
      element.getClientRects().length > 0 &&
      element.getAttribute('aria-disabled') !== 'true' &&
      name.test((element.getAttribute('aria-label') ?? element.textContent ?? '').trim()),
  );
}

/** Runs in the page. */
function uncoveredMiddleOf(element: Element) {
  element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  if (!element.contains(document.elementFromPoint(x, y))) throw new Error(`${element.outerHTML} is covered`);
  return { x, y };
}

/** Runs in the page. WebDriver has no event for an error that nothing caught. */
function keepFaults() {
  const keep = (fault: unknown) => (sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\n`);
  addEventListener('error', ({ message }) => keep(message));
  addEventListener('unhandledrejection', ({ reason }) => keep(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => keep(violatedDirective));
}

/** A browser's one tab. Whatever acts on the page first waits until it can. */
export class Tab {
  constructor(
    private readonly driver: WebDriver,
    private readonly name: string,
  ) {}

  evaluate<Argument, Result>(work: (argument: Argument) => Result, argument?: Argument): Promise<Awaited<Result>> {
    return this.driver.executeScript(work, argument);
  }

  /** Loads the page anew, even if only the end of its address changes. */
  async open(url: string) {
    await this.driver.get('about:blank');
    await this.driver.get(url);
    await this.evaluate(keepFaults);
  }

  /** By the page, since Firefox's driver reloads past the service worker. */
  async reload() {
    const began = () => this.evaluate(() => document.readyState === 'complete' && performance.timeOrigin);
    const before = await this.evaluate(() => (window.setTimeout(() => location.reload()), performance.timeOrigin));
    await vi.waitFor(async () => expect(await began()).toBeGreaterThan(before), PATIENCE);
    await this.evaluate(keepFaults);
  }

  back = () => this.driver.navigate().back();
  url = () => this.driver.getCurrentUrl();
  faults = () => this.evaluate(() => sessionStorage.getItem('faults'));

  private act<Result>(selector: string, name: RegExp, action: (element: WebElement) => Promise<Result>) {
    return vi.waitFor(async () => {
      const element = await this.driver.executeScript<WebElement | null>(findShown, selector, name.source);
      if (!element) throw new Error(`${this.name} shows no ${selector} like ${name}`);
      return action(element);
    }, PATIENCE);
  }

  /** WebKit's driver cannot click a part of an SVG picture, but can a point. */
  private async clickMiddleOf(element: WebElement) {
    const middle = await this.evaluate(uncoveredMiddleOf, element as unknown as Element);
    await this.driver
      .actions()
      .move({ ...middle, duration: 0 })
      .click()
      .perform();
  }

  see = (selector: string, name = /(?:)/) => this.act(selector, name, async () => undefined);
  tap = (selector: string, name = /(?:)/) => this.act(selector, name, (element) => this.clickMiddleOf(element));
  press = (label: string) => this.tap('button', new RegExp(`^${label}$`));
  target = (id: string) => this.tap(`[data-target="${id}"]`);
  choose = (selector: string, value: string) =>
    this.act(selector, /(?:)/, (list) => list.findElement(By.css(`[value="${value}"]`)).click());
  fill = (label: string, text: string) =>
    this.act('label', new RegExp(`^${label}`), async (element) =>
      (await this.driver.executeScript<WebElement>('return arguments[0].control', element)).sendKeys(text),
    );
  type = (selector: string, text: string) => this.act(selector, /(?:)/, (element) => element.sendKeys(text));
  value = (selector: string, name = /(?:)/) => this.act(selector, name, (element) => element.getAttribute('value'));

  /** Answers in the place of the camera or the picker of files. */
  async giveFile(selector: string, path: string) {
    await this.see(selector);
    await this.driver.findElement(By.css(selector)).sendKeys(path);
  }

  read = (selector: string) =>
    this.evaluate((all: string) => [...document.querySelectorAll(all)].map((one) => one.textContent), selector);
  texts = (selector: string) => expect.poll(() => this.read(selector), PATIENCE);
  count = (selector: string) => expect.poll(async () => (await this.read(selector)).length, PATIENCE);

  private async photograph(subject: string) {
    mkdirSync(PICTURES, { recursive: true });
    const path = fileURLToPath(new URL(`${this.name}-${subject}.png`, PICTURES));
    // WebKit's driver may never give the picture of a page that has moved to an isolated process.
    const picture = await Promise.race([this.driver.takeScreenshot(), setTimeout(PICTURE_MS)]);
    if (picture) writeFileSync(path, picture, 'base64');
  }

  /** Leaves a picture for a person to look at, and expects the page to be no wider than a phone. */
  async look(subject: string) {
    await this.photograph(subject);
    expect(await this.evaluate(() => document.documentElement.scrollWidth), subject).toBeLessThanOrEqual(360);
  }

  /** For the rest of a test, which fails on an error that the page did not catch. */
  watch() {
    onTestFailed(({ task }) => this.photograph(`failed-${task.name.replace(/\W+/g, '-').slice(0, 40)}`));
    onTestFinished(async () => expect(await this.faults()).toBeNull());
  }
}

/** Starts a browser for a group of tests, and returns the way to open an address in it. */
export function withBrowser(browser: BrowserName, name: string = browser) {
  let running: Running;
  beforeAll(async () => void (running = await startBrowser(browser)));
  afterAll(() => running?.stop().then(removeDataFolders));
  return async (url: string) => {
    const tab = new Tab(running.driver, name);
    await tab.open(url);
    tab.watch();
    return tab;
  };
}
