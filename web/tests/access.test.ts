import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { accessibilityFaults, button, DESKTOP, paste, PHONE, target, withApp } from './browser';
import { projectFile } from './server';

const open = withApp();

/** Each screen is seen both ways, and each way has one of the themes. */
const WAYS = [
  { name: 'on its side', viewport: { width: 740, height: 360 }, colorScheme: 'dark' },
  { name: 'upright', viewport: PHONE.viewport, colorScheme: 'light' },
] as const;

const visit = (page: Page, route: string) => page.goto(page.url().replace(/(#.*)?$/, `#/${route}`));
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name }).first();

/** Checks the screen once `ready` is on it. It goes on after a fault, so that one run names them all. */
async function check(page: Page, screen: string, ready: Locator) {
  await ready.first().waitFor();
  for (const { name, viewport, colorScheme } of WAYS) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction(
      (dark) => document.documentElement.classList.contains('dark') === dark,
      colorScheme === 'dark',
    );
    expect.soft(await accessibilityFaults(page), `${screen}, ${name}`).toEqual([]);
  }
}

test('the shared screens and those of Dots and Boxes', async () => {
  const page = await open(PHONE);
  await check(page, 'home', button(page, 'Learn'));
  await visit(page, 'new/dots');
  await check(page, 'set-up', button(page, 'Start the game'));
  await visit(page, '');
  await paste(page, 'game: dots\nsize: 2x2\nseats: human human\nmoves: a1-b1 a1-a2 b1-b2 a2-b2 c2-c3 a3-b3 b2-b3');
  await button(page, 'Hint').tap();
  await check(page, 'game', button(page, 'What follows'));
  await button(page, 'Analyse').tap();
  await check(page, 'analysis', page.locator('.advice[aria-busy=false] li'));
  await button(page, 'Review').tap();
  await check(page, 'review', button(page, 'Save as a page'));
  await visit(page, 'progress/dots');
  await page.getByRole('combobox').first().selectOption({ index: 1 });
  await check(page, 'progress', button(page, 'Save as a page'));
  await visit(page, 'games');
  await check(page, 'games', page.locator('.saved li'));
  await button(page, 'Settings').tap();
  await check(page, 'settings', page.getByRole('dialog'));
  await page.keyboard.press('Escape');

  await visit(page, 'learn/dots');
  await check(page, 'learn', page.getByRole('link', { name: 'All themes' }));
  await visit(page, 'lesson/dots/rules');
  await check(page, 'lesson', target(page, 'a1-b1'));
  await visit(page, 'puzzles/dots/all');
  await button(page, 'Answer').tap();
  await check(page, 'puzzle', heading(page, 'The answer'));
  for (let number = 1; number <= 10; number++) await button(page, 'Skip').tap();
  await check(page, 'end of a round', button(page, 'Next round'));
});

test('the screens of Cascadia', async () => {
  const page = await open(PHONE);
  await visit(page, 'new/cascadia');
  await check(page, 'set-up', page.getByLabel('Bear'));
  await button(page, 'Start the game').tap();
  await button(page, 'Hint').tap();
  await check(page, 'game', page.locator('.pairs'));
  await visit(page, 'lesson/cascadia/bear');
  await check(page, 'lesson', page.locator('.market'));
  await visit(page, 'puzzles/cascadia/all');
  await page.locator('.cards summary').tap();
  await check(page, 'puzzle', page.locator('.cards li'));

  await visit(page, '');
  await paste(page, projectFile('tests/formats/cascadia-game.txt').split('\n').slice(0, 19).join('\n'));
  await check(page, 'analysis', page.locator('.pairs'));
  await button(page, 'Review').tap();
  await check(page, 'review', button(page, 'Save as a page'));

  await visit(page, '');
  await paste(page, projectFile('examples/cascadia.txt'));
  await check(page, 'assistant', page.locator('.steps'));
  await button(page, /^Play |^Confirm/).tap();
  await check(page, 'entering a table', page.locator('.keypad .key'));
  await visit(page, '');
  await paste(page, projectFile('tests/formats/cascadia-quick-1.txt'));
  await check(page, 'score sheet', button(page, 'Wetland: 8'));
});

/** What the accessibility tree has under the keyboard: a control, or the place that a board's cursor is on. */
const isUnderKeyboard = (control: Locator) =>
  control.evaluate((element) => {
    const focused = document.activeElement;
    return element === focused || element.id === focused?.getAttribute('aria-activedescendant');
  });

/** Goes to a control by its role and name, with one key alone, and works it. */
async function press(page: Page, name: string | RegExp, { role = 'button', by = 'Tab' } = {}) {
  const control = page.getByRole(role as 'button', { name, exact: true, disabled: false }).first();
  await control.waitFor();
  for (let presses = 0; !(await isUnderKeyboard(control)); presses++) {
    expect(presses, `the way to ${name}`).toBeLessThan(40);
    await page.keyboard.press(by);
  }
  await page.keyboard.press('Enter');
}

test('a lesson and a puzzle need the keyboard alone, and the focus comes to what is to be read', async () => {
  const page = await open(DESKTOP);
  const focused = () => expect.poll(() => page.evaluate(() => document.activeElement?.textContent));
  await visit(page, 'learn/dots');
  await press(page, /^The rules/, { role: 'link' });
  await press(page, /^Dots and Boxes/, { role: 'application' });
  await press(page, 'Next step', { by: 'Shift+Tab' });
  await focused().toMatch(/^The rules · 2\/4/);
  await press(page, 'Hint');
  await page.getByRole('status').getByText('Draw the left side of the box in row 1, column 2.').waitFor();
  await press(page, 'Lessons', { by: 'Shift+Tab' });
  await press(page, /^All themes/, { role: 'link' });
  await press(page, 'Answer');
  await press(page, 'Next puzzle', { by: 'Shift+Tab' });
  await focused().toMatch(/^Puzzle 2 of 10/);
});

test('a turn at a real table needs the keyboard alone', async () => {
  const page = await open(DESKTOP);
  await paste(page, 'players: 2\nturn: 1\nmarket: fm(BH)S p(F)H rw(SH)B f(E)F\n> m(B)\n  f/w(EHF) p\\r(BS)\n');
  await press(page, 'Slot 4: Forest keystone, for Elk; Fox token');
  await page.getByRole('application').focus();
  await press(page, /^Lay the tile at 1,2/, { by: 'ArrowRight' });
  await press(page, /^Play /);
  await press(page, 'Mountain keystone');
  await press(page, 'Mountain keystone, for Hawk');
  await press(page, 'Elk');
  await page.getByRole('status').getByText('Player 2 is to move').waitFor();
  await press(page, 'Review');
  await press(page, 'Download the game');
});
