import { EngineError } from '../engine/client';
import type { View } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { withoutKey } from '../game/record';
import { t } from '../i18n';
import { maxBy } from '../lists';
import { type Course, courseOf, faultOf, sharedSteps } from './course';
import type { CorrespondenceItem } from './item';
import type { Letter } from './letter';

// Whether a link continues the game that this device holds.

/** How a link stands to a held game, from the worst fit to the best. */
const FITS = ['otherStart', 'diverges', 'movedForSeat', 'older', 'own', 'repeated', 'continues'] as const;

export interface Match {
  fit: (typeof FITS)[number];
  item: CorrespondenceItem;
  held: Course;
  /** The number of the first move that differs, or that was made for the held seat. */
  number?: number;
}

export interface Verdict {
  letter: Letter;
  course: Course;
  /** Absent if this device does not hold the game. */
  match?: Match;
}

function compare(letter: Letter, course: Course, item: CorrespondenceItem, held: Course): Omit<Match, 'item' | 'held'> {
  const sameNames = JSON.stringify(letter.names) === JSON.stringify(item.names);
  if (course.start.position !== held.start.position || !sameNames) return { fit: 'otherStart' };
  const shared = sharedSteps(course, held);
  const [added, lacked] = [course.steps.slice(shared), held.steps.slice(shared)];
  if (added[0] && lacked[0]) return { fit: 'diverges', number: added[0].ply + 1 };
  const forSeat = added.find(({ player, byStandIn }) => player === item.seat && !byStandIn);
  if (forSeat) return { fit: 'movedForSeat', number: forSeat.ply + 1 };
  if (added[0]) return { fit: 'continues' };
  const isAnswered = lacked.some(({ player, byStandIn }) => !item.unsent || (player !== item.seat && !byStandIn));
  return { fit: isAnswered ? 'older' : letter.from === item.seat ? 'own' : 'repeated' };
}

/** A device may hold a game for several seats. Among equal fits, the link is meant for the seat that is to move. */
const rankOf = ({ fit, item }: Match, end: View): number => 2 * FITS.indexOf(fit) + Number(item.seat === end.turn);

/** Without a deal, the draws could be anything. */
const isPlayedByLinks = ({ names }: Letter, { start }: Course): boolean =>
  start.players === names.length &&
  start.players > 1 &&
  start.seats.length === 0 &&
  gameOf(start).isPlayable(start) &&
  withoutKey(start.position, 'deal') !== start.position;

/** It throws what to tell the user of a link that no true game can have made. */
export async function check(letter: Letter, items: CorrespondenceItem[], signal: AbortSignal): Promise<Verdict> {
  const refuse = (cause: string): never => {
    throw new Error(t('byLink.altered', { cause }));
  };
  const refuseMoves = (error: Error): never => {
    // A server that turns a guest away has found nothing wrong with the link.
    if (!(error instanceof EngineError) || error.code.startsWith('serve.')) throw error;
    return refuse(t('byLink.altered.rules', { reason: error.reason }));
  };
  const course = await courseOf(letter.text, signal).catch(refuseMoves);
  if (!isPlayedByLinks(letter, course)) refuse(t('byLink.altered.form'));

  const matches: Match[] = [];
  for (const item of items) {
    // A copy that is damaged must not stand in the way of the link that would replace it.
    const held = await courseOf(item.text, signal).catch(() => undefined);
    if (held) matches.push({ item, held, ...compare(letter, course, item, held) });
  }
  const match = maxBy(matches, (each) => rankOf(each, course.end));
  if (match && ['older', 'own', 'repeated'].includes(match.fit)) return { letter, course, match };
  const known = match?.fit === 'continues' || match?.fit === 'movedForSeat' ? match.held : undefined;
  const fault = await faultOf(course, known, signal).catch(refuseMoves);
  return fault ? refuse(fault) : { letter, course, match };
}
