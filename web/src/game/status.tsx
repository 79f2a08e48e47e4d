import type { ComponentChildren, JSX } from 'preact';
import type { View } from '../engine/protocol';
import { t } from '../i18n';
import { gameOf } from './adapter';

export const turnWords = (name: string | undefined): string =>
  name === t('player.you') ? t('play.yourMove') : t('play.toMove', { name });

interface StatusProps {
  view: View;
  names: string[];
  /** Whether the last move goes untold. */
  quiet: boolean;
  look?: 'thinking' | 'own';
  children: ComponentChildren;
}

/** The line over the board of a game that is played. A screen reader hears the last move before it. */
export function Status({ view, names, quiet, look, children }: StatusProps): JSX.Element {
  const last = view.history.at(-1);
  return (
    <p class={['status', view.over && 'over', look].filter(Boolean).join(' ')} role="status">
      {last && !quiet && (
        <span class="unseen">
          {t('play.played', { name: names[last.player - 1], move: gameOf(view).moveWords(last, view) })}{' '}
        </span>
      )}
      {children}
    </p>
  );
}
