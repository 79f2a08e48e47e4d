import type { Animal, Gains, Pair, Pieces, SheetLine, Site } from '../engine/protocol';
import { maxBy } from '../lists';
import { pairOf, turningsOf } from './tiles';

/** The spot of a token that goes back to the bag. */
export const BAG = '-';

/** A draft as far as it has been chosen. */
export interface Draft extends Pair {
  cell?: string;
  terrains?: string;
  spot?: string;
}

/** Nothing for a move that is no draft. */
export function parseDraft(move: string | undefined): (Required<Draft> & { animal?: Animal }) | undefined {
  const [, tile, token = tile, terrains, cell, animal, spot = BAG] =
    /^(\d)(?:\+(\d))? (\S+)@(\S+) (?:-|(\w)@(\S+))$/.exec(move ?? '') ?? [];
  if (!terrains || !cell) return undefined;
  return { tile: Number(tile), token: Number(token), terrains, cell, spot, animal: animal as Animal | undefined };
}

/** Nothing until all of it is chosen. */
export function spellDraft(
  { tile, token, terrains, cell, spot }: Draft,
  animal: Animal | undefined,
): string | undefined {
  if (!cell || !spot) return undefined;
  return `${tile === token ? tile : `${tile}+${token}`} ${terrains}@${cell} ${spot === BAG ? BAG : `${animal}@${spot}`}`;
}

/** The slots whose tokens a clear or a wipe replaces. */
export function replacedSlots(move: string | undefined, market: Pieces[]): number[] {
  if (move !== 'clear') return [...(/^wipe (\d+)/.exec(move ?? '')?.[1] ?? '')].map(Number);
  const alike = ({ token }: Pieces): number => market.filter((other) => other.token === token).length;
  return market.flatMap((slot, index) => (alike(slot) > 1 ? [index + 1] : []));
}

export const total = (gains: Gains): number => Object.values(gains).reduce((sum, points) => sum + points, 0);

export function gainsOf(draft: Draft, site: Site): [SheetLine, number][] {
  const turning = site.turnings.find(({ terrains }) => terrains === draft.terrains);
  const spot = site.spots.find(({ cell }) => cell === draft.spot);
  return Object.entries({ ...spot?.gains, ...turning?.gains }) as [SheetLine, number][];
}

/** Lays the tile the `advised` way, or else the way that scores most. The token stays where it was put, or goes to its only place. */
export function laidAt(draft: Draft, site: Site, advised?: string): Draft {
  const cells = site.spots.map(({ cell }) => cell);
  const onBoard = cells.filter((cell) => cell !== BAG);
  const kept = draft.spot && draft.spot === draft.cell ? site.cell : draft.spot;
  const only = onBoard.length > 1 ? undefined : (onBoard[0] ?? BAG);
  const terrains = advised ?? maxBy(site.turnings, ({ gains }) => total(gains))?.terrains;
  return { ...draft, cell: site.cell, terrains, spot: kept && cells.includes(kept) ? kept : only };
}

/** Turns the tile clockwise, to the next way that is legal. */
export function turned(draft: Draft, site: Site): Draft {
  const legal = turningsOf(pairOf(draft.terrains ?? '')).filter((way) =>
    site.turnings.some(({ terrains }) => terrains === way),
  );
  return { ...draft, terrains: legal[(legal.indexOf(draft.terrains ?? '') + 1) % legal.length] };
}
