import type { View } from '../engine/protocol';
import type { GameItem } from '../storage/items';
import { hasResignationAt } from './record';
import { summaryOf } from './start';
import { continues, goTo, lineOf, recordOf, type Tree, treeOf, variationsOf } from './tree';

// The lines of a game that is played: no move is lost by playing on from an earlier one.

type Change = Partial<GameItem>;

/** `whole` is the view of the item's own text. */
export function treeOfGame({ variations, line = 0, ply }: GameItem, whole: View): Tree {
  const tree = treeOf(recordOf(whole), variations);
  return { ...tree, line, ply: ply ?? tree.ply };
}

export function navigatedTo(tree: Tree, target: number, moves: number): Change {
  const { line, ply } = goTo(tree, target, moves);
  return line === 0 && ply === lineOf(tree, 0).moves.length ? { line: undefined, ply: undefined } : { line, ply };
}

/** `next` becomes the game, and each line that it does not contain stays as a variation. */
export const continuedWith = ({ lines }: Tree, next: View): Change => ({
  text: next.position,
  line: undefined,
  ply: undefined,
  variations: variationsOf(treeOf(recordOf(next), lines)),
  summary: summaryOf(next),
});

/** Back at the position `before` a resignation, the moves that had been undone can be redone again. */
export function unresigned(tree: Tree, before: View): Change {
  const variations = variationsOf(tree);
  const undone = variations.find((line) => continues(line, recordOf(before)));
  if (!undone || hasResignationAt(before.position, before.history.length)) return continuedWith(tree, before);
  const others = variationsOf(treeOf(undone, variations));
  return { ...continuedWith(tree, before), text: undone.text, ply: before.history.length, variations: others };
}
