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

interface Steps {
  id: string;
  past: Entry[];
  future: Entry[];
}

/** The moves that lead to the table as it is. */
export const movesOf = ({ moves = [], entry }: EntryItem): KeptMove[] => moves.slice(0, entry.moveCount ?? 0);

/** Saves each change of an entry, and can take it back. The tab keeps the steps of the entry that was changed last. */
export function useHistory(item: EntryItem): History {
  const none: Steps = { id: item.id, past: [], future: [] };
  const [steps, setSteps] = useTabState('entry.steps', none);
  const { past, future } = steps.id === item.id ? steps : none;
  const entry = { quick: item.mode === 'quick', ...item.entry };
  const become = (next: Entry, before: Entry[], after: Entry[], moves?: KeptMove[]): void => {
    setSteps({ id: item.id, past: before.slice(-KEPT_STEPS), future: after });
    updateItem(item, () => ({ entry: next, ...(moves && { moves }) }));
  };
  const [previous, next] = [past.at(-1), future[0]];
  return {
    entry,
    change: (changed) => become(changed, [...past, entry], []),
    changeBy(move, changed) {
      const moves = [...movesOf(item), move];
      become({ ...changed, moveCount: moves.length }, [...past, entry], [], moves);
    },
    undo: previous && (() => become(previous, past.slice(0, -1), [entry, ...future])),
    redo: next && (() => become(next, [...past, entry], future.slice(1))),
  };
}
