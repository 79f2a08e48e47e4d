import type { JSX } from 'preact';
import type { Board, CascadiaView, Hex, Move, Pieces } from '../engine/protocol';
import { listed, t } from '../i18n';
import { At, NatureIcon, Piece } from './art';
import { BAG, draftOf, replacedSlots } from './draft';
import { animalName, moveWords, terrainName, tileWords } from './labels';
import { bracketsOf, hexOfCell, neighboursOf, pairOf, parseTile, sameHex } from './tiles';

export const TILE_STEP = 2;
export const TOKEN_STEP = 3;

/** Where a cell lies as seen from each of `neighboursOf` it. */
const SIDES = ['left', 'upperLeft', 'upperRight', 'right', 'lowerRight', 'lowerLeft'] as const;

/** A step's number, at a corner of its tile so that it hides neither the seam's course nor the token. */
export const StepMark = ({ hex, step, side }: { hex: Hex; step: number; side: number }): JSX.Element => (
  <At hex={hex} look="step-mark">
    <circle cx={38 * side} cy={-30} r={16} />
    <text x={38 * side} y={-30}>
      {step}
    </text>
  </At>
);

const lower = (words: string): string => words.toLowerCase();

/** A real board has no cell numbers, so a tile is named by what one sees on it. */
const sightOf = ({ tile = '', token }: Pieces): string =>
  token
    ? t('steps.tokenOn', { animal: lower(animalName(token)), terrains: lower(tileWords(pairOf(tile))) })
    : t('steps.freeTile', { terrains: lower(tileWords(pairOf(tile))) });

/** By the neighbour that has the fewest look-alikes on the board, and in the same row if there is a choice. */
function placeWords(hex: Hex | undefined, tiles: Board['tiles']): string {
  const [best] = (hex ? neighboursOf(hex) : [])
    .flatMap((cell, side) =>
      tiles.filter((tile) => sameHex(tile, cell)).map((tile) => ({ side, sight: sightOf(tile) })),
    )
    .map((next) => ({ ...next, alike: tiles.filter((tile) => sightOf(tile) === next.sight).length }))
    .sort((a, b) => a.alike - b.alike || (a.side % 3) - (b.side % 3));
  return best ? t(`steps.${SIDES[best.side] ?? 'left'}`, { what: best.sight }) : '';
}

const HALVES = { '|': 'steps.halfLeft', '/': 'steps.halfUpperLeft', '\\': 'steps.halfLowerLeft' } as const;

/** Nothing for a keystone, which is the same every way. */
function turningWords(terrains: string): string {
  const { left, right, seam } = parseTile(terrains);
  return left === right ? '' : t(HALVES[seam as keyof typeof HALVES], { terrain: lower(terrainName(left)) });
}

type Step = [picture: JSX.Element | undefined, words: string];

function stepsOf(view: CascadiaView, move: Move): Step[] {
  const draft = draftOf(move);
  if (!draft) {
    const slots = listed(replacedSlots(move).map(String));
    const kind = move.parts?.kind;
    if (kind === 'clear') return [[undefined, t('steps.clear', { slots })]];
    return [kind === 'wipe' ? [<NatureIcon />, t('steps.wipe', { slots })] : [undefined, moveWords(move)]];
  }
  const tiles = view.boards[view.turn - 1]?.tiles ?? [];
  const token = view.market[draft.token - 1]?.token ?? 'B';
  const animal = lower(animalName(token));
  const split = draft.tile !== draft.token;
  const laid = draft.terrains + bracketsOf(view.market[draft.tile - 1]?.tile ?? '');
  const under = tiles.find(({ cell }) => cell === draft.spot);
  const earns = draft.spot !== BAG && pairOf(under?.tile ?? laid).length === 1;
  const put =
    draft.spot !== BAG
      ? t('steps.put', { animal, what: under ? sightOf(under) : t('steps.newTile') })
      : t('steps.return', { animal });
  const half = turningWords(draft.terrains);
  const place = placeWords(hexOfCell(draft.cell, tiles), tiles);
  return [
    [
      split ? <NatureIcon /> : undefined,
      t(split ? 'steps.split' : 'steps.pair', { tile: draft.tile, token: draft.token, animal }),
    ],
    [<Piece tile={laid} />, t(half ? 'steps.turnAndLay' : 'steps.lay', { place, half })],
    [<Piece token={token} />, earns ? `${put} ${t('steps.earn')}` : put],
  ];
}

/** The mover's move in sentences that name no cell. */
export const stepWords = (view: CascadiaView, move: Move): string =>
  stepsOf(view, move)
    .map(([, words]) => words)
    .join(' ');

/** A move as it is made with real pieces: what to pay and take, where and how to lay it, and where the token goes. */
export function MoveSteps({ view, move }: { view: CascadiaView; move: Move }): JSX.Element {
  return (
    <ol class="steps">
      {stepsOf(view, move).map(([picture, words], index) => (
        <li key={index}>
          <b aria-hidden="true">{index + 1}</b>
          <span>{words}</span>
          {picture}
        </li>
      ))}
    </ol>
  );
}
