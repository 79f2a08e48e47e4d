import type { Played } from '../engine/protocol';

// Takes apart a game file as the engine writes it: the keys and the starting position, and then the moves.
// The page does this itself so that a game can be taken back, shared and downloaded while there is no engine to ask.

/** A game file, with the moves that the engine found in it. */
export interface GameRecord {
  text: string;
  moves: Played[];
}

const MOVES_KEY = /^moves:/m;

export const withoutKey = (text: string, key: 'deal' | 'forfeit' | 'seats'): string =>
  text.replace(new RegExp(`^${key}:.*\n`, 'm'), '');

export const withSeats = (text: string, seats: string[]): string =>
  withoutKey(text, 'seats').replace('\n', () => `\nseats: ${seats.join(' ')}\n`);

export const seatsIn = (text: string): string[] => /^seats: (.*)$/m.exec(text)?.[1]?.split(' ') ?? [];

export const dealIn = (text: string): string => /^deal: (\d+)$/m.exec(text)?.[1] ?? '';

export const isForfeited = (text: string): boolean => withoutKey(text, 'forfeit') !== text;

interface Resignation {
  player: number;
  ply: number;
}

const RESIGNED_LINE = /^resigned:.*\n/m;

/** Those after which the game went on, in their order. */
export const resignationsOf = (text: string): Resignation[] =>
  [...(RESIGNED_LINE.exec(text)?.[0] ?? '').matchAll(/(\d+) after (\d+)/g)].map(([, player, ply]) => ({
    player: Number(player),
    ply: Number(ply),
  }));

export const hasResignationAt = (text: string, moves: number | undefined): boolean =>
  resignationsOf(text).some(({ ply }) => ply === moves);

function keepingResignations(text: string, kept: Resignation[]): string {
  const listed = kept.map(({ player, ply }) => `${player} after ${ply}`).join(', ');
  return text.replace(RESIGNED_LINE, listed && `resigned: ${listed}\n`);
}

export const withoutLastResignation = (text: string): string =>
  isForfeited(text) ? withoutKey(text, 'forfeit') : keepingResignations(text, resignationsOf(text).slice(0, -1));

/** Each move as the file has it. Moves that draw something stand one a line, with their draws. */
export function writtenMoves(text: string): string[] {
  const listed = text.split(MOVES_KEY)[1] ?? '';
  const moves = listed.split(listed.startsWith('\n') ? '\n' : ' ');
  return moves.map((move) => move.trim().replace(/ +/g, ' ')).filter(Boolean);
}

/** The file of a game that is the same for `from` moves, with those who had resigned by then, and then has `others`. */
export function branchedAt(text: string, from: number, others: string[] = []): string {
  const earlier = resignationsOf(text).filter(({ ply }) => ply <= from);
  const [start = ''] = keepingResignations(withoutKey(text, 'forfeit'), earlier).split(MOVES_KEY);
  const moves = [...writtenMoves(text).slice(0, from), ...others];
  return `${start}moves:\n${moves.map((move) => `  ${move}\n`).join('')}`;
}

/** What to ask for a view after so many moves. By `ply` alone, taking back a move would undo a resignation before it. */
export const viewKeys = (text: string, ply: number | undefined): { position: string; ply?: number } =>
  ply !== undefined && hasResignationAt(text, ply) ? { position: branchedAt(text, ply) } : { position: text, ply };
