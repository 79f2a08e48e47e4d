import type { Performance, Review } from '../engine/protocol';
import { fromBase64, toBase64 } from './base64';
import { EXPENDABLE } from './browser';
import { Entries } from './entries';
import { type Fields, isListOf } from './fields';
import type { Saved } from './items';
import { deflate, inflate } from './zlib';

// A review is an entry apart from its game, so that a move does not write it again, and a full storage can drop it.

const MOST_BYTES = 64 << 20;

export type SeatPerformance = Omit<Performance, 'title'> & { seat: number };

export interface KeptReview {
  /** The game file that it is of. */
  text: string;
  /** All that the progress page needs, which so unpacks no review. */
  performances: SeatPerformance[];
  /** The engine's answer, in zlib and Base64, since its reasons repeat each other. */
  packed: string;
}

const isKeptReview = ({ text, performances, packed }: Fields): boolean =>
  typeof text === 'string' &&
  typeof packed === 'string' &&
  isListOf(performances, ({ mistakes }) => Array.isArray(mistakes));

/** By the id of the game or analysis, and the number of its line. */
export const reviews = new Entries<KeptReview>(EXPENDABLE, (value) => isKeptReview(value as Fields));

/** A game that has changed since has none. */
export const keptReview = (text: string): KeptReview | undefined =>
  [...reviews.value.values()].find((kept) => kept.text === text);

/** Nothing if there is none, or it is damaged. */
export async function loadReview(text: string): Promise<Review | undefined> {
  const kept = keptReview(text);
  try {
    return kept && (JSON.parse((await inflate(fromBase64(kept.packed), MOST_BYTES)) ?? '') as Review);
  } catch {
    return undefined;
  }
}

export async function saveReview(name: string, kept: Omit<KeptReview, 'packed'>, review: Review): Promise<void> {
  const packed = toBase64(await deflate(JSON.stringify(review)));
  for (const [other, { text }] of reviews.value)
    if (text === kept.text && other !== name) reviews.write(other, undefined);
  reviews.write(name, { ...kept, packed });
}

export const reviewName = ({ id }: Saved, line: number): string => `${id}/${line}`;

/** Returns the way to bring them back. */
export function removeReviews({ id }: Saved): () => void {
  const removed = [...reviews.value].filter(([name]) => name.startsWith(`${id}/`));
  for (const [name] of removed) reviews.write(name, undefined);
  return () => removed.forEach(([name, kept]) => reviews.write(name, kept));
}
