import type { GameName, View } from '../engine/protocol';
import { findGame } from '../game/adapter';
import { personName, playerName } from '../game/players';
import { summaryOf } from '../game/start';
import { type Fields, isFields } from '../storage/fields';
import type { GameItem, Saved } from '../storage/items';

/** One seat's copy of a game that is played by links. */
export interface CorrespondenceItem extends Saved {
  kind: 'correspondence';
  game: GameName;
  /** The same on every device that plays this game. */
  gameId: string;
  seat: number;
  /** Empty for a player who was given none. */
  names: string[];
  /** The game file. It has the deal, so the page gives it out only in a link, until the game is over. */
  text: string;
  /** How many of its moves can no longer be taken back. */
  firm: number;
  /** The seat whose link tells the game as it stands. */
  from: number;
  /** Whether this seat has done something that no link has shown yet. */
  unsent: boolean;
  /** Moves that were tapped and that the engine has not yet taken. */
  pending: string[];
  summary: GameItem['summary'] & { turn: number };
}

declare module '../storage/items' {
  interface ItemKinds {
    correspondence: CorrespondenceItem;
  }
}

export const shownNames = ({ names }: { names: string[] }): string[] =>
  names.map((name, index) => playerName(index + 1, personName(name)));

/** The fields of an item that stands at the end of this view's game. */
export const standingAt = (view: View): Pick<CorrespondenceItem, 'text' | 'summary'> => ({
  text: view.position,
  summary: { ...summaryOf(view), turn: view.turn },
});

export const isTextList = (list: unknown): list is string[] =>
  Array.isArray(list) && list.every((element) => typeof element === 'string');

export const isWellFormed = ({ game, gameId, seat, names, text, firm, from, pending, summary }: Fields): boolean =>
  !!findGame(game) &&
  [gameId, text].every((value) => typeof value === 'string') &&
  [seat, firm, from].every(Number.isInteger) &&
  [names, pending].every(isTextList) &&
  isFields(summary) &&
  typeof summary.variant === 'string' &&
  Array.isArray(summary.totals);
