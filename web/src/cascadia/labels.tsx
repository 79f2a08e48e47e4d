import type { JSX } from 'preact';
import type { Animal, Flaw, Pieces } from '../engine/protocol';
import { listed, t, tOr } from '../i18n';
import { Piece } from './art';
import { parseDraft } from './draft';
import { ANIMAL_LINES, parseTile, type Terrain, TERRAIN_LINES } from './tiles';

export const animalName = (animal: Animal): string => t(`line.${ANIMAL_LINES[animal]}`);
export const terrainName = (terrain: Terrain): string => t(`line.${TERRAIN_LINES[terrain]}`);

const SIDES = { '|': 'tile.west', '/': 'tile.northWest', '\\': 'tile.southWest' } as const;

export function tileWords(tile: string): string {
  const { left, right, seam, animals } = parseTile(tile);
  const names = { left: terrainName(left), right: terrainName(right) };
  const laid = tile.includes(seam);
  const terrains = t(left === right ? 'tile.keystone' : laid ? SIDES[seam as keyof typeof SIDES] : 'tile.loose', names);
  return animals.length > 0 ? t('tile.for', { terrains, animals: listed(animals.map(animalName)) }) : terrains;
}

export const piecesWords = ({ tile, token }: Pieces): string =>
  [tile && tileWords(tile), token && t('tile.token', { animal: animalName(token) })].filter(Boolean).join('; ') ||
  t('empty');

export function draftWords(move: string): string {
  const draft = parseDraft(move);
  if (!draft) {
    const [word, slots = ''] = move.split(' ');
    return tOr(`move.${word}`, move, { slots: [...slots].join(', ') });
  }
  const { animal, tile, token, terrains, cell, spot } = draft;
  return [
    t(tile === token ? 'move.pair' : 'move.split', { tile, token }),
    t('move.tile', { tile: tileWords(terrains), cell }),
    animal ? t('move.token', { animal: animalName(animal), cell: spot }) : t('move.noToken'),
  ].join('; ');
}

/** A move in pictures, with its words for a screen reader. */
export function DraftLabel({ move }: { move: string }): JSX.Element {
  const draft = parseDraft(move);
  if (!draft) return <span>{draftWords(move)}</span>;
  return (
    <span class="draft" role="img" aria-label={draftWords(move)} title={move}>
      <Piece tile={draft.terrains} />
      {draft.animal ? <Piece token={draft.animal} /> : <span class="piece">–</span>}
      <span class="slots">{t('move.slot', { slots: move.split(' ')[0] })}</span>
    </span>
  );
}

export function flawWords(flaw: Omit<Flaw, 'possible' | 'stops_play'>, names: string[]): string {
  const place = [flaw.player && names[flaw.player - 1], flaw.slot && t('market.slot', { slot: flaw.slot })]
    .filter(Boolean)
    .join();
  const words = tOr(`flaw.${flaw.kind}`, flaw.message, { tile: flaw.tile && tileWords(flaw.tile).toLowerCase() });
  return place ? `${place}: ${words}` : words;
}
