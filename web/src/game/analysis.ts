import { type AnalysisItem, updateItem } from '../storage/items';
import type { Action } from '../ui/keys';
import { announceDeletion } from './deletion';
import { usePendingMove } from './pending';
import { advance, branchesAt, goTo, lineOf, pruned, type Tree, variationsOf, withVariations } from './tree';

interface AnalysisControls {
  play(move: string): void;
  goTo(line: number, ply: number): void;
  first: Action;
  back: Action;
  forward: Action;
  last: Action;
  /** Goes to another of the moves that were tried in place of the last one. */
  sidestep(by: number): void;
  /** Deletes the variation that is shown. */
  prune: Action;
}

/** Plays and moves about in an analysis, and saves each step. `position` is the one shown, if it can be played in. */
export function useAnalysisControls(item: AnalysisItem, position: string | undefined): AnalysisControls {
  const { tree, pending: [tapped] = [] } = item;
  const setPending = (change: (now: string[]) => string[]): void =>
    updateItem(item, (now) => ({ pending: change(now.pending ?? []) }));
  usePendingMove(
    position,
    tapped,
    (next) => updateItem(item, (now) => ({ tree: advance(now.tree, next), pending: now.pending?.slice(1) })),
    () => setPending(() => []),
  );

  // Moves that wait belong to this place, so it is not left until they are played or taken back.
  const setTree = (change: (now: Tree) => Tree): void =>
    updateItem(item, (now) => (now.pending?.length ? {} : { tree: change(now.tree) }));
  const step = (by: number): Action =>
    !tapped &&
    (by < 0 ? tree.ply > 0 : tree.ply < lineOf(tree).moves.length) &&
    (() => setTree((now) => goTo(now, now.line, Math.max(0, now.ply + by))));
  const sidestep = (by: number): void => {
    const { line: trunk } = goTo(tree, tree.line, tree.ply - 1);
    const choices = [trunk, ...branchesAt(tree, trunk, tree.ply - 1)];
    setTree((now) => goTo(now, choices[choices.indexOf(tree.line) + by] ?? tree.line, tree.ply));
  };
  const prune = (): void => {
    const left = pruned(tree).lines.map((line) => line.text);
    const deleted = variationsOf(tree).filter((line) => !left.includes(line.text));
    setTree(pruned);
    announceDeletion(() => updateItem(item, (now) => ({ tree: withVariations(now.tree, deleted) })));
  };

  return {
    play: (move) => setPending((queue) => (queue.includes(move) ? queue : [...queue, move])),
    goTo: (line, ply) => setTree((now) => goTo(now, line, ply)),
    first: step(-Infinity),
    back: tapped ? () => setPending((queue) => queue.slice(0, -1)) : step(-1),
    forward: step(1),
    last: step(Infinity),
    sidestep,
    prune: !tapped && prune,
  };
}
