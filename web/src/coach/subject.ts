import type { View } from '../engine/protocol';
import { HUMAN } from '../game/players';
import { resignationsOf, seatsIn } from '../game/record';
import { lineOf } from '../game/tree';
import { unique } from '../lists';
import { type AnalysisItem, type GameItem, items } from '../storage/items';
import { chosenSeat } from '../storage/progress';
import { reviewName } from '../storage/reviews';

/** A game that can be reviewed: one that was played here, or a line of an analysis. */
export interface Subject {
  item: GameItem | AnalysisItem;
  text: string;
  /** Empty where it is not known who played. */
  seats: string[];
  names?: string[];
  /** What its review is stored under. */
  name: string;
}

/** An analysis of a game that was played here stands for that game, whose players are known. */
export function subjectOf(item: Subject['item'], line?: number): Subject {
  if (item.kind === 'play')
    return { item, text: item.text, seats: item.seats, names: item.names, name: reviewName(item, 0) };
  const { text } = lineOf(item.tree, line);
  const played = [...items.value.values()].find(
    (other): other is GameItem => other.kind === 'play' && other.text === text,
  );
  if (played) return subjectOf(played);
  // The person in a file from elsewhere need not be the user, so only a game among bots says who played.
  const seats = seatsIn(text).includes(HUMAN) ? [] : seatsIn(text);
  return { item, text, seats, name: reviewName(item, line ?? item.tree.line) };
}

/** The one person among bots, or the only player who has moves. */
export function evidentSeat({ seats }: Subject, { history }: View): number | undefined {
  const candidates =
    seats.length > 0
      ? seats.flatMap((seat, index) => (seat === HUMAN ? [index + 1] : []))
      : unique(history.map(({ player }) => player));
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** The user's seat: 0 if they did not play, and nothing while they must still be asked. */
export const ownSeat = (subject: Subject, whole: View): number | undefined =>
  chosenSeat(subject.item.id) ??
  evidentSeat(subject, whole) ??
  (subject.seats.length > 0 && !subject.seats.includes(HUMAN) ? 0 : undefined);

/** From this move on, a stand-in played for the seat. */
export const leftAt = (text: string, seat: number): number =>
  resignationsOf(text).find(({ player }) => player === seat)?.ply ?? Infinity;
