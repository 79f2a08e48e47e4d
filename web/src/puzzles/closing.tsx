import type { JSX } from 'preact';
import type { GameName, Puzzle, Puzzles } from '../engine/protocol';
import { t } from '../i18n';
import { go } from '../router';
import { Button } from '../ui/controls';
import { Icon } from '../ui/icons';
import { Page } from '../ui/screen';
import { Arrival } from './arrival';
import './puzzles.css';
import { isOpen, type Outcome } from './round';
import { type PuzzleSet, themeTitle } from './sets';

const ICONS = { solved: 'check', corrected: 'check', missed: 'close', skipped: 'minus' } as const;

interface ClosingProps {
  game: GameName;
  set: PuzzleSet;
  shipped: Puzzles;
  results: { puzzle: Puzzle; outcome: Outcome }[];
  /** The puzzles of the next round, if the set has any that this one had not. */
  next: Puzzle[];
  onBegin(puzzles: Puzzle[]): void;
}

/** How a round went, and the ways on from it. */
export function Closing({ game, set, shipped, results, next, onBegin }: ClosingProps): JSX.Element {
  const solved = results.filter(({ outcome }) => outcome === 'solved').length;
  const unsolved = results.flatMap(({ puzzle, outcome }) => (outcome === 'solved' ? [] : [puzzle]));
  const left = set.puzzles.filter(isOpen).length;
  return (
    <Page title={set.title}>
      <Arrival>
        <section class="card closing">
          <p class="tally">{t('round.solved', { solved, total: results.length })}</p>
          <p>{left > 0 ? t('round.left', { count: left }) : t('round.complete')}</p>
          <ol class="outcomes" aria-hidden="true">
            {results.map(({ outcome }, index) => (
              <li key={index} data-outcome={outcome}>
                <Icon name={ICONS[outcome]} />
              </li>
            ))}
          </ol>
        </section>
      </Arrival>
      <div class="actions">
        {next.length > 0 && <Button look="primary" label={t('round.next')} onClick={() => onBegin(next)} />}
        {unsolved.length > 0 && (
          <Button label={t('round.again', { count: unsolved.length })} onClick={() => onBegin(unsolved)} />
        )}
        <Button label={t('round.leave')} onClick={() => go(['learn', game])} />
      </div>
      <ol class="card results">
        {results.map(({ puzzle, outcome }, index) => (
          <li key={index} data-outcome={outcome}>
            <Icon name={ICONS[outcome]} />
            <span>
              {index + 1}. {themeTitle(shipped, puzzle.theme)}
            </span>
            <small>{t(`round.outcome.${outcome}`)}</small>
          </li>
        ))}
      </ol>
    </Page>
  );
}
