import { onTestFinished } from 'vitest';
import { type Server, serve } from '../server';
import { host } from '../site/host';
import type { Tab } from './tab';

export const PLATFORMS = ['site', 'serve'] as const;

/** For the rest of the test. */
export async function startPlatform(platform: (typeof PLATFORMS)[number]): Promise<Server> {
  const server = await (platform === 'site' ? host() : serve());
  onTestFinished(server.stop);
  return server;
}

export const home = (tab: Tab, game: string, label: string) =>
  tab.tap(`.game[aria-label="${game}"] button`, new RegExp(`^${label}$`));

/** In Cascadia. Advice to clear three alike does not end the turn, so then it asks again. */
export async function playAdvisedMove(tab: Tab) {
  const drafts = async () => (await tab.read('.moves .draft')).length;
  for (const before = await drafts(); (await drafts()) === before;) {
    const moves = (await tab.read('.moves button')).length;
    await tab.press('Hint');
    await tab.see('.advice li');
    await tab.tap('.turn .primary');
    await tab.count('.moves button').toBeGreaterThan(moves);
  }
}

export async function beginEntry(tab: Tab, tool: RegExp) {
  await tab.tap('.tool-card', tool);
  await tab.tap('[data-key=players1]');
  await tab.press('Continue');
}

export async function expectPhotoToBeRead(tab: Tab, path: string) {
  await tab.giveFile('input[capture]', path);
  await tab.count('.read').toBeGreaterThan(15);
}
