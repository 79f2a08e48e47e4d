import { updateItem } from '../../storage/items';
import { useTabState } from '../../storage/tab';
import type { Entry, EntryItem, KeptMove } from './entry';

const KEPT_STEPS = 100;

export interface History {
  entry: Entry;
  change(entry: Entry): void;
  /** The same for a change by a move, which is kept for a review. */
  changeBy(move: KeptMove, entry: Entry): void;
  undo?: () => void;
  redo?: () => void;
}

interface Steps<State> {
  id: string;
  past: State[];
  future: State[];
}

interface Undo {
  /** To be called with each change, before it is saved. */
  remember(): void;
  undo?: () => void;
  redo?: () => void;
}

/** The tab keeps the steps of whatever was changed last. `restore` saves a state that is gone back or forth to. */
export function useUndo<State>(id: string, state: State, restore: (state: State) => void): Undo {
  const none: Steps<State> = { id, past: [], future: [] };
  const [steps, setSteps] = useTabState('entry.steps', none);
  const { past, future } = steps.id === id ? steps : none;
  const keep = (before: State[], after: State[]): void =>
    setSteps({ id, past: before.slice(-KEPT_STEPS), future: after });
  const stepTo = (target: State | undefined, before: State[], after: State[]): (() => void) | undefined =>
    target === undefined
      ? undefined
      : () => {
          keep(before, after);
          restore(target);
        };
  return {
    remember: () => keep([...past, state], []),
    undo: stepTo(past.at(-1), past.slice(0, -1), [state, ...future]),
    redo: stepTo(future[0], [...past, state], future.slice(1)),
  };
}

/** The moves that lead to the table as it is. */
export const movesOf = ({ moves = [], entry }: EntryItem): KeptMove[] => moves.slice(0, entry.moveCount ?? 0);

/** Saves each change of an entry, and can take it back. */
export function useHistory(item: EntryItem): History {
  const entry: Entry = { quick: item.mode === 'quick', ...item.entry };
  const save = (next: Entry, moves?: KeptMove[]): void =>
    updateItem(item, () => ({ entry: next, ...(moves && { moves }) }));
  const { remember, undo, redo } = useUndo(item.id, entry, save);
  return {
    entry,
    change(changed) {
      remember();
      save(changed);
    },
    changeBy(move, changed) {
      const moves = [...movesOf(item), move];
      remember();
      save({ ...changed, moveCount: moves.length }, moves);
    },
    undo,
    redo,
  };
}
