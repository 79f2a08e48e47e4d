import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../engine';
import type { GameName } from '../engine/protocol';
import { t } from '../i18n';
import { go } from '../router';
import { addMistake } from '../storage/progress';
import { useTask } from '../task';
import { Button } from '../ui/controls';
import { announce, showError } from '../ui/notice';

/** A move of the game in `text`. */
export interface OwnMistake {
  text: string;
  ply: number;
  theme: string;
}

interface PractiseProps {
  game: GameName;
  label: string;
  mistakes: OwnMistake[];
  /** The set of puzzles to go to. */
  set: string;
}

/** Keeps those of the mistakes that make puzzles, and goes to the first. */
export function Practise({ game, label, mistakes, set }: PractiseProps): JSX.Element {
  const [done, setDone] = useState<number>();
  const searching = done !== undefined;
  useTask(searching ? set : undefined, (signal) => {
    const collect = async (): Promise<string | undefined> => {
      let first: string | undefined;
      for (const [index, { text, ply, theme }] of mistakes.entries()) {
        setDone(index);
        const keys = { position: text, ply, mistake: true };
        const { puzzle } = await engine.ask('puzzle_at', keys, { channel: 'search', signal });
        if (puzzle) addMistake(game, { ...puzzle, theme });
        first ??= puzzle?.id;
      }
      return first;
    };
    collect()
      .then((first) => (first ? go(['puzzles', game, set, first]) : announce(t('review.noPuzzles'))), showError)
      .finally(() => setDone(undefined));
  });
  return (
    <Button
      label={searching ? t('review.searching', { number: done + 1, total: mistakes.length }) : label}
      onClick={mistakes.length > 0 && (() => setDone((now) => now ?? 0))}
    />
  );
}
