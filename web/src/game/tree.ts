import type { View } from '../engine/protocol';
import { replaced } from '../lists';
import { type GameRecord, isForfeited, writtenMoves } from './record';

/** A whole game from the start, which leaves its parent after `from` moves. */
export interface Line extends GameRecord {
  parent?: number;
  from: number;
}

/** A game with its variations, and the place in it: after `ply` moves of a line. The first line is the main one. */
export interface Tree {
  lines: Line[];
  line: number;
  ply: number;
}

/** The parts of its moves are left out, since records are saved and the engine can tell them again. */
export const recordOf = ({ position, history }: View): GameRecord => ({
  text: position,
  moves: history.map(({ player, move }) => ({ player, move })),
});

function sharedLength(one: string[], other: string[]): number {
  const parting = one.findIndex((move, ply) => move !== other[ply]);
  return parting < 0 ? one.length : parting;
}

/** Whether a game has all the moves and draws of another. */
export const continues = (game: GameRecord, start: GameRecord): boolean =>
  sharedLength(writtenMoves(start.text), writtenMoves(game.text)) === start.moves.length;

/** Adds games with the same start, each as a variation of the line that it follows longest, unless one has it whole. */
export function withVariations(tree: Tree, games: GameRecord[]): Tree {
  const lines = [...tree.lines];
  const written = lines.map(({ text }) => writtenMoves(text));
  for (const { text, moves } of games) {
    const own = writtenMoves(text);
    const shared = written.map((other) => sharedLength(own, other));
    const from = Math.max(...shared);
    if (from === own.length) continue;
    lines.push({ text, moves, parent: shared.indexOf(from), from });
    written.push(own);
  }
  return { ...tree, lines };
}

/** At the end of the main line. */
export const treeOf = (main: GameRecord, variations: GameRecord[] = []): Tree =>
  withVariations({ lines: [{ ...main, from: 0 }], line: 0, ply: main.moves.length }, variations);

export const variationsOf = ({ lines }: Tree): GameRecord[] =>
  lines.slice(1).map(({ text, moves }) => ({ text, moves }));

export const lineOf = (tree: Tree, index = tree.line): Line => tree.lines[index] ?? { text: '', moves: [], from: 0 };

/** A move that a line shares with its parent belongs to the parent. */
export function goTo(tree: Tree, line: number, ply: number): Tree {
  const { parent, from, moves } = lineOf(tree, line);
  if (parent !== undefined && ply <= from) return goTo(tree, parent, ply);
  return { ...tree, line, ply: Math.max(0, Math.min(ply, moves.length)) };
}

/** The lines that leave a line after so many moves. */
export const branchesAt = (tree: Tree, line: number, ply: number): number[] =>
  tree.lines.flatMap(({ parent, from }, index) => (parent === line && from === ply ? [index] : []));

/** Goes on to `next`, one move further, along a line that has it or else in a new one. */
export function advance(tree: Tree, next: View): Tree {
  const { line, ply } = tree;
  const move = next.history[ply]?.move;
  const known = [line, ...branchesAt(tree, line, ply)].find((index) => lineOf(tree, index).moves[ply]?.move === move);
  if (known !== undefined) return goTo(tree, known, ply + 1);
  const played = recordOf(next);
  // A game that was given up keeps its ending, and what follows is a variation.
  if (ply === lineOf(tree).moves.length && !isForfeited(lineOf(tree).text)) {
    return { lines: replaced(tree.lines, line, { ...lineOf(tree), ...played }), line, ply: ply + 1 };
  }
  return { lines: [...tree.lines, { ...played, parent: line, from: ply }], line: tree.lines.length, ply: ply + 1 };
}

/** Without the present variation and those that leave it. */
export function pruned(tree: Tree): Tree {
  const { parent, from } = lineOf(tree);
  if (parent === undefined) return tree;
  const doomed = (index: number | undefined): boolean =>
    index !== undefined && (index === tree.line || doomed(lineOf(tree, index).parent));
  const kept = tree.lines.flatMap((_, index) => (doomed(index) ? [] : [index]));
  const lines = kept
    .map((index) => lineOf(tree, index))
    .map((line) => ({ ...line, parent: line.parent && kept.indexOf(line.parent) }));
  return { lines, line: kept.indexOf(parent), ply: from };
}
