import type { Played } from '../engine/protocol';

// Takes apart a game file as the engine writes it: the keys and the starting position, and then the moves.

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

export const isForfeited = (text: string): boolean => withoutKey(text, 'forfeit') !== text;

/** Each move as the file has it. Moves that draw something stand one a line, with their draws. */
export function writtenMoves(text: string): string[] {
  const listed = text.split(MOVES_KEY)[1] ?? '';
  const moves = listed.split(listed.startsWith('\n') ? '\n' : ' ');
  return moves.map((move) => move.trim().replace(/ +/g, ' ')).filter(Boolean);
}

/** The file of a game with the same start and other moves. */
export function withMoves(text: string, moves: string[]): string {
  const [start = ''] = withoutKey(text, 'forfeit').split(MOVES_KEY);
  return `${start}moves:\n${moves.map((move) => `  ${move}\n`).join('')}`;
}
