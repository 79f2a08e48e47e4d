import { useState } from 'preact/hooks';
import { engine } from '../engine';
import type { GameName, Progress, Review } from '../engine/protocol';
import { language } from '../i18n';
import { addMistake } from '../storage/progress';
import { useTabState } from '../storage/tab';
import { useTask } from '../task';
import { isFault } from './comment';

interface ReviewState {
  review?: Review;
  progress?: Progress;
  error?: string;
}

type Kept = ReviewState & { request?: string };

export function useReview(position: string): ReviewState {
  // The engine keeps nothing, so a report asked for later would take a second search, and might not match this one.
  const keys = { position, report: true } as const;
  const request = JSON.stringify([keys, language()]);
  // The last review lasts as long as the tab: it is slow to make, and too large to keep beside the games.
  const [kept, keep] = useTabState<Kept>('review', {});
  const [state, setState] = useState<Kept>({});
  const own = [kept, state].find((each) => each.request === request) ?? {};
  useTask(own.review ? undefined : request, (signal) => {
    const onInterim = (soFar: object): void => setState({ request, progress: soFar as Progress });
    engine.ask('review', keys, { channel: 'search', signal, onInterim }).then(
      (review) => keep({ request, review }),
      (error: Error) => setState({ request, error: error.message }),
    );
  });
  return own;
}

/** Keeps those of the seats' faults that make puzzles, and gives the id of the first. */
export async function collectMistakes(
  game: GameName,
  position: string,
  review: Review,
  isLearner: (player: number) => boolean,
  signal: AbortSignal,
): Promise<string | undefined> {
  let first: string | undefined;
  for (const [ply, { player, move, grade }] of review.moves.entries()) {
    if (!isLearner(player) || !isFault(grade)) continue;
    const { puzzle } = await engine.ask('puzzle_at', { position, ply }, { channel: 'search', signal });
    if (!puzzle || puzzle.answers.includes(move)) continue;
    addMistake(game, puzzle);
    first ??= puzzle.id;
  }
  return first;
}
