import { useState } from 'preact/hooks';
import { engine } from '../engine';
import type { Explanation, JudgedMove, Progress, Review, ReviewedPlayer } from '../engine/protocol';
import { language } from '../i18n';
import { sum } from '../lists';
import { loadReview, saveReview, type SeatPerformance } from '../storage/reviews';
import { useTask } from '../task';
import { leftAt, type Subject } from './subject';

/** A review has its reasons in every language, so that a change of language does not change its figures. */
export const translated = <Told extends Explanation>(told: Told): Told => ({
  ...told,
  reason: told.translations?.[language()] ?? told.reason,
});

/** Of the moves that the player made themselves. */
export function performanceOf(text: string, { moves }: Review, { seat, fortune }: ReviewedPlayer): SeatPerformance {
  const end = leftAt(text, seat);
  const own = moves.map((move, ply) => ({ ...move, ply })).filter(({ player, ply }) => player === seat && ply < end);
  const judged = own.filter(({ grade }) => grade !== 'ungraded' && grade !== 'forced');
  return {
    seat,
    judged: judged.length,
    accuracy: judged.length > 0 ? sum(judged.map(({ accuracy }) => accuracy)) / judged.length : undefined,
    loss: sum(own.map(({ loss }) => loss)),
    luck: end === Infinity ? fortune?.luck : undefined,
    mistakes: own.flatMap(({ ply, theme, loss }) => (theme ? [{ ply, theme, loss }] : [])),
  };
}

/** Has the engine review the game, and stores the review. */
export async function makeReview(
  { name, text }: Subject,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Review> {
  const onInterim = (soFar: object): void => onProgress(soFar as Progress);
  const keys = { position: text, translations: true };
  const review = await engine.ask('review', keys, { channel: 'search', signal, onInterim });
  const performances = review.players.map((player) => performanceOf(text, review, player));
  if (review.moves.length > 0) await saveReview(name, { text, performances }, review);
  return review;
}

export interface ReviewState {
  /** Once it is complete. */
  review?: Review;
  /** The moves that are judged so far, by their index, in the order in which they came. */
  judged: ReadonlyMap<number, JudgedMove>;
  error?: string;
}

/** The stored review, or else a new one as it comes. `again` replaces it. */
export function useReview(subject: Subject): ReviewState & { again(): void } {
  const [state, setState] = useState<ReviewState>({ judged: new Map() });
  const [round, setRound] = useState(0);
  useTask(`${round} ${subject.text}`, (signal) => {
    const add = ({ ply, judged }: Progress): void =>
      setState((now) => (judged && ply !== undefined ? { judged: new Map(now.judged).set(ply, judged) } : now));
    const obtain = async (): Promise<Review> =>
      (round === 0 && (await loadReview(subject.text))) || makeReview(subject, signal, add);
    setState({ judged: new Map() });
    obtain()
      .then((review) => signal.aborted || setState({ review, judged: new Map(review.moves.entries()) }))
      .catch((error: Error) => setState({ judged: new Map(), error: error.message }));
  });
  return { ...state, again: () => setRound(round + 1) };
}

/** The review as a web page, with the names that the app gives the players. */
export async function reportOf(text: string, review: Review, names: string[]): Promise<string> {
  // A request is limited in size, so it goes without what the page does not show.
  const lean = <Told extends Explanation>(told: Told): Told => ({
    ...translated(told),
    translations: undefined,
    continuation: undefined,
  });
  const { game, over, seed, examined, seconds, standings, zero_sum, turning_points, warnings } = review;
  const sent: Review = {
    ...{ game, over, seed, examined, seconds, standings, zero_sum, turning_points, warnings },
    moves: review.moves.map((move) => ({ ...lean(move), better: move.better && lean(move.better) })),
    players: review.players.map((player) => ({ ...player, name: names[player.seat - 1] ?? player.name })),
  };
  return (await engine.ask('review_report', { position: text, review: sent })).report;
}
