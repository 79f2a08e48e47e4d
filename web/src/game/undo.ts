import { engine } from '../engine';
import type { View } from '../engine/protocol';
import { type GameItem, updateItem } from '../storage/items';
import { showError } from '../ui/notice';
import { navigatedTo, unresigned } from './lines';
import { HUMAN } from './players';
import { hasResignationAt, resignationsOf, withoutLastResignation } from './record';
import { type Line, lineOf, type Tree } from './tree';

/** Going back and forth in a game that is played. `undo` and `redo` are absent while they cannot be done. */
export interface UndoControls {
  goTo(line: number, ply: number): void;
  undo?: () => void;
  redo?: () => void;
}

/** The plies at which undo and redo stop: where a person is to move, or has just resigned. */
function stopsOf({ moves, text }: Line, seats: string[]): number[] {
  const resignations = resignationsOf(text);
  const isPerson = (player: number, ply: number): boolean =>
    seats[player - 1] === HUMAN && !resignations.some((left) => left.player === player && left.ply < ply);
  const isStop = (player: number, ply: number): boolean =>
    !seats.includes(HUMAN) || isPerson(player, ply) || resignations.some((left) => left.ply === ply);
  return moves.flatMap(({ player }, ply) => (isStop(player, ply) ? [ply] : []));
}

/** `view` is the position that is shown. `continueWith` makes a position the game's last. */
export function undoControls(
  item: GameItem,
  tree: Tree,
  view: View | undefined,
  continueWith: (next: View) => void,
): UndoControls {
  // Moves that wait belong to this position, so it is not left until they are played or taken back.
  const goTo = (line: number, ply: number): void =>
    updateItem(item, ({ pending }) => (pending.length > 0 ? {} : navigatedTo(tree, line, ply)));
  if (item.pending.length > 0)
    return { goTo, undo: () => updateItem(item, ({ pending }) => ({ pending: pending.slice(0, -1) })) };

  const unresign = ({ position }: View): void =>
    void engine.ask('view', { position: withoutLastResignation(position) }).then((before) => {
      if (item.ply !== undefined) continueWith(before);
      else updateItem(item, ({ text }) => (text === item.text ? unresigned(tree, before) : {}));
    }, showError);
  const justResigned = view && (view.score.forfeit || hasResignationAt(view.position, tree.ply));

  const line = lineOf(tree);
  const stops = [...stopsOf(line, item.seats), line.moves.length];
  const stepTo = (ply: number | undefined): (() => void) | undefined =>
    ply === undefined ? undefined : () => goTo(tree.line, ply);
  return {
    goTo,
    undo: justResigned ? () => unresign(view) : stepTo(stops.findLast((ply) => ply < tree.ply)),
    redo: stepTo(stops.find((ply) => ply > tree.ply)),
  };
}
