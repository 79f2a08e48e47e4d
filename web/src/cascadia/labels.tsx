import type { JSX } from 'preact';
import type { Animal, Move, Pieces, SheetLine } from '../engine/protocol';
import { capitalised, listed, t, tOr } from '../i18n';
import { Piece } from './art';
import { BAG, draftOf } from './draft';
import { ANIMAL_LINES, parseTile, type Terrain, TERRAIN_LINES } from './tiles';

/** The name of a line of the score sheet. Those of animals and terrains are shared with the engine, in lower case. */
export function lineName(line: SheetLine): string {
  if (line === 'nature' || line === 'base' || line === 'bonus') return t(`line.${line}`);
  return capitalised(tOr(`animal.${line}`, tOr(`terrain.${line}`, line)));
}

export const animalName = (animal: Animal): string => lineName(ANIMAL_LINES[animal]);
export const terrainName = (terrain: Terrain): string => lineName(TERRAIN_LINES[terrain]);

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

/** A saved move lacks its parts until the engine has told them, and its notation is nowhere on the board. */
export function moveWords({ parts }: Move): string {
  if (!parts) return t('move.unread');
  if (parts.kind === 'pass') return t('move.pass', { slots: parts.tile });
  if (parts.kind !== 'draft') return t(`move.${parts.kind}`, { slots: parts.slots?.join(', ') });
  const { animal, tile, token, terrains, cell, spot } = parts;
  return [
    t(tile === token ? 'move.pair' : 'move.split', { tile, token }),
    t('move.tile', { tile: tileWords(terrains), cell }),
    animal && spot !== BAG ? t('move.token', { animal: animalName(animal), cell: spot }) : t('move.noToken'),
  ].join('; ');
}

/** A move in pictures, with its words for a screen reader. */
export function MoveLabel({ move }: { move: Move }): JSX.Element {
  const draft = draftOf(move);
  if (!draft) return <span>{moveWords(move)}</span>;
  return (
    <span class="draft" role="img" aria-label={moveWords(move)}>
      <Piece tile={draft.terrains} />
      {draft.spot !== BAG ? <Piece token={draft.animal} /> : <span class="piece">–</span>}
      <span class="slots">
        {t(draft.tile === draft.token ? 'move.slot' : 'move.slots', { tile: draft.tile, token: draft.token })}
      </span>
    </span>
  );
}
