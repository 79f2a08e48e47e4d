import type { JSX } from 'preact';
import type { DotsView, Move } from '../engine/protocol';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { prefer, preferences } from '../storage/preferences';
import { Select } from '../ui/controls';
import { columnName, dotNamed, type Grid, linesOf } from './grid';

// The engine and the page always know a line by its two dots. A notation changes only what a person sees.

export type Notation = 'dots' | 'golem';

/** A wider board would run out of letters. */
const MOST_GOLEM_COLUMNS = 12;

export const hasNotations = ({ columns }: Grid): boolean => columns <= MOST_GOLEM_COLUMNS;

export function notationOf(view: DotsView): Notation {
  const chosen = preferences.value.notations?.dots || view.settings.notation;
  return chosen === 'golem' && hasNotations(view) ? 'golem' : 'dots';
}

export function useNotation(view: DotsView): Notation {
  useObserved(preferences);
  return notationOf(view);
}

/** Little Golem names a line by its middle, and counts half boxes from the bottom left. */
export function shownLine(name: string, { rows }: Grid, notation: Notation): string {
  if (notation === 'dots') return name;
  const [from, to] = name.split('-').map(dotNamed);
  return from && to ? `${columnName(from.column + to.column)}${2 * rows + 1 - from.row - to.row}` : name;
}

/** The engine names lines in the notation of the game's file, and the user may have chosen the other. */
export function inShownNotation(words: string, view: DotsView): string {
  const [written, shown] = [view.settings.notation === 'golem' ? 'golem' : 'dots', notationOf(view)] as const;
  if (written === shown) return words;
  const names = new Map(
    linesOf(view).map(({ name }) => [shownLine(name, view, written), shownLine(name, view, shown)]),
  );
  return words.replace(/\b[a-z]\d+(-[a-z]\d+)?\b/g, (name) => names.get(name) ?? name);
}

export function LineLabel({ move, view }: { move: Move; view: DotsView }): JSX.Element {
  return <span class="notation">{shownLine(move.move, view, useNotation(view))}</span>;
}

export function NotationField({ view }: { view: DotsView }): JSX.Element | null {
  const { notations } = useObserved(preferences);
  if (!hasNotations(view)) return null;
  return (
    <Select
      label={t('notation')}
      value={notations?.dots ?? ''}
      options={[
        ['', t('notation.own')],
        ['dots', t('notation.dots')],
        ['golem', t('notation.golem')],
      ]}
      onChange={(dots) => prefer({ notations: { ...notations, dots } })}
    />
  );
}
