import { expect, test } from 'vitest';
import type { View } from '../src/engine/protocol';
import { advance, goTo, type Line, lineOf, pruned, recordOf, type Tree, treeOf } from '../src/game/tree';
import { formatEntry, translate } from '../src/i18n/catalogue';

test('a count chooses among the plural forms that the language has', () => {
  const entry = { one: '{count} tile', few: '{count} tiles, a few', other: '{count} tiles' };
  const forms = (language: string) => [1, 3, 7].map((count) => formatEntry(entry, language, { count }));
  expect(forms('en')).toEqual(['1 tile', '3 tiles', '7 tiles']);
  expect(forms('id')).toEqual(['1 tiles', '3 tiles', '7 tiles']);
  expect(forms('pl')).toEqual(['1 tile', '3 tiles, a few', '7 tiles']);
});

test('English stands in for a missing translation, and nothing for a missing key', () => {
  const words = ['id', 'pl'].map((language) => translate('player.numbered', language, { player: 2 }));
  expect(words).toEqual(['Pemain 2', 'Player 2']);
  expect(translate('constructor', 'id')).toBeUndefined();
});

const viewOf = (moves: string) =>
  ({ position: `moves: ${[...moves].join(' ')}`, history: [...moves].map((move) => ({ player: 1, move })) }) as View;
const spelled = ({ moves }: Line) => moves.map(({ move }) => move).join('');
const play = (tree: Tree, moves: string) =>
  [...moves].reduce((now, move) => advance(now, viewOf(spelled(lineOf(now)).slice(0, now.ply) + move)), tree);
const lines = (tree: Tree) => tree.lines.map((line) => `${spelled(line)}<${line.parent ?? ''}`);

test('variations branch once, and are pruned with all that leave them', () => {
  let tree = play(goTo(treeOf(recordOf(viewOf('abc'))), 0, 1), 'xy');
  tree = play(goTo(tree, 1, 2), 'z');
  tree = play(goTo(tree, 2, 0), 'pq');
  tree = play(goTo(tree, 3, 1), 'r');
  tree = play(goTo(tree, 0, 0), 'axy');
  expect([lines(tree), tree.line]).toEqual([['abc<', 'axy<0', 'axz<1', 'pq<0', 'pr<3'], 1]);
  expect(lines(pruned(tree))).toEqual(['abc<', 'pq<0', 'pr<1']);
});

test('games with one start make a tree that has each move once', () => {
  const others = ['axy', 'ab', 'axz', 'abcd', 'axy', 'p'].map((moves) => recordOf(viewOf(moves)));
  const tree = treeOf(recordOf(viewOf('abc')), others);
  expect(lines(tree)).toEqual(['abc<', 'axy<0', 'axz<1', 'abcd<0', 'p<0']);
  expect(tree.lines.map(({ from }) => from)).toEqual([0, 1, 2, 3, 0]);
});

test('the same move with other draws is another line', () => {
  const drawing = (token: string) => ({
    text: `moves:\n  wipe 1  draw ${token}\n`,
    moves: [{ player: 1, move: 'wipe 1' }],
  });
  expect(treeOf(drawing('E'), [drawing('E'), drawing('B')]).lines.map(({ text }) => text.at(-2))).toEqual(['E', 'B']);
});
