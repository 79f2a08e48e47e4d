import { expect, test } from 'vitest';
import { DESKTOP, withApp } from '../browser';
import { projectFile } from '../server';
import { type Answer, askNative, askSite, untimed } from './engines';

const open = withApp();

/** The positions of a game that the command plays, at every `step` moves. */
function positionsOf(game: string, settings: object, step: number): string[] {
  let [view] = askNative([{ command: 'new', game, settings, seed: 3 }]);
  const positions: string[] = [];
  for (let ply = 0; view && !view.over && ply <= 6 * step; ply++) {
    const position = view.position as string;
    if (ply % step === 0) positions.push(position);
    const [advice] = askNative([{ command: 'advise', position, bot: game === 'dots' ? 'greedy' : 'brute', seed: ply }]);
    [view] = askNative([{ command: 'play', position, move: (advice?.moves as Answer[])[0]?.move }]);
  }
  return positions;
}

test('with the same seed and work, it answers exactly as the command does', async () => {
  const positions = [
    ...positionsOf('dots', { size: '5x5' }, 7),
    ...positionsOf('dots', { size: '8x8' }, 12),
    ...positionsOf('dots', { size: '4x4', players: '3' }, 5),
    ...positionsOf('cascadia', { cards: 'DCBAD', players: '2' }, 6),
    ...positionsOf('cascadia', { players: '1' }, 3),
  ];
  const dots = projectFile('examples/dots-game.txt');
  const requests = [
    ...positions.flatMap((position, seed) => [
      { command: 'advise', position, seed, work: 20_000, language: 'id' },
      { command: 'advise', position, seed, work: 1, bot: `level${1 + (seed % 7)}` },
      { command: 'view', position },
    ]),
    { command: 'new', game: 'cascadia', settings: { cards: 'random' }, seed: '18446744073709551615' },
    { command: 'solve', position: 'size: 2x4', all: true, no_book: true, work: 10_000_000 },
    { command: 'review', position: dots, seed: 1, work: 5000, report: true },
    { command: 'review', position: positions.at(-2), seed: 1, work: 3000 },
    { command: 'puzzle_at', position: dots, ply: 11, work: 100_000 },
    { command: 'puzzles', game: 'cascadia' },
    { command: 'teach', game: 'dots', lesson: 'sacrifice', step: 3, move: 'a1-b1' },
    { command: 'advise', position: 'size: 3x3\nmoves: a1-z9' },
  ];
  const native = askNative(requests);
  expect(native.filter(({ error }) => error)).toHaveLength(1);
  const site = await askSite(await open(DESKTOP), requests);
  requests.forEach((request, id) =>
    expect.soft(untimed(site[id]), JSON.stringify(request)).toEqual(untimed(native[id])),
  );
});

test('a search is cancelled, and the engine goes on', async () => {
  const endless = { command: 'advise', position: 'size: 9x9', bot: 'minimax', time: 3600, interim: true };
  const answers = await askSite(await open(DESKTOP), [endless, { command: 'about' }]);
  expect(answers.at(-1)).toMatchObject({ id: 1, games: {} });
  // On a slow machine the worker may have been replaced first, and then there is no answer.
  expect(answers.slice(0, -1).every(({ cancelled }) => cancelled)).toBe(true);
});
