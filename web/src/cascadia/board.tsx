import type { JSX } from 'preact';
import type { CascadiaView, Cell, Hex, Pieces, RatedMove } from '../engine/protocol';
import { badgeText, valueWords } from '../game/values';
import { formatNumber, signed, t } from '../i18n';
import { Viewport, type Target } from '../ui/viewport';
import { At, Outline, TileArt } from './art';
import type { MoveBuilder } from './move-builder';
import { parseDraft, total } from './draft';
import { piecesWords } from './labels';
import { StepMark, TILE_STEP, TOKEN_STEP } from './steps';
import { boundsOf, bracketsOf, centreOf, hexOfCell, hexPath, keyOf, neighboursOf, WIDTH } from './tiles';

const HEX = hexPath();

export const hexTarget = (hex: Hex, label: string, onPick?: () => void): Target => ({
  id: keyOf(hex),
  ...centreOf(hex),
  label,
  outline: HEX,
  onPick,
});

export function Badge({ hex, text, look, y = 0 }: { hex: Hex; text: string; look: string; y?: number }): JSX.Element {
  const width = 14 + 13.5 * text.length;
  return (
    <At hex={hex} look={`badge ${look}`}>
      <rect x={-width / 2} y={y - 15} width={width} height={30} rx={15} />
      <text y={y}>{text}</text>
    </At>
  );
}

/** The best of the moves for each cell that `part` names. */
function bestByCell(moves: RatedMove[], part: 'cell' | 'spot'): Map<string | undefined, RatedMove> {
  return new Map([...moves].reverse().map((rated) => [parseDraft(rated.move)?.[part], rated]));
}

interface HexBoardProps {
  view: CascadiaView;
  player: number;
  label: string;
  /** For the mover's board. */
  builder?: MoveBuilder;
  interactive: boolean;
  /** The best moves, to mark while no move is begun; and the best of the chosen pair in each place. */
  advice?: RatedMove[];
  heat?: RatedMove[];
  places?: string[];
  onAdvice?(move: string): void;
  /** Whether the tile and the token of the move carry the numbers of its steps, and the rest is faded. */
  numbered?: boolean;
}

/** One player's tiles, with the last move, the move being made, and the places where it may go. */
export function HexBoard({
  view,
  player,
  label,
  builder,
  interactive,
  advice = [],
  heat = [],
  places = [],
  onAdvice,
  numbered,
}: HexBoardProps): JSX.Element {
  const { draft, site, own } = builder ?? {};
  const laid: (Cell & Pieces)[] = view.boards[player - 1]?.tiles ?? [];
  const rim = builder ? (view.legal?.sites ?? []) : [];
  const newCell = rim.find(({ cell }) => cell === draft?.cell);
  const taken = {
    tile: view.market[(draft?.tile ?? 0) - 1]?.tile ?? '',
    token: view.market[(draft?.token ?? 0) - 1]?.token,
  };
  const tiles = newCell ? [...laid, { ...newCell, tile: draft?.terrains + bracketsOf(taken.tile) }] : laid;
  const last = parseDraft(view.history.findLast((played) => played.player === player && parseDraft(played.move))?.move);
  const spots = interactive ? (site?.spots ?? []) : [];
  const sites = interactive ? (builder?.sites ?? []) : [];
  const values = bestByCell(own ? heat : advice, 'cell');
  const spotValues = bestByCell(own ? heat : [], 'spot');
  const rankOf = (rated: RatedMove): number => advice.indexOf(rated) + 1;
  const warmth = (rated: RatedMove): number => {
    const all = heat.map(({ value }) => value);
    return (rated.value - Math.min(...all)) / (Math.max(...all) - Math.min(...all) || 1);
  };

  const tileTarget = (tile: Cell & Pieces): Target => {
    const spot = spots.find(({ cell }) => cell === tile.cell);
    const words = `${tile.cell}: ${piecesWords(tile)}`;
    if (spot && draft?.spot !== tile.cell) {
      return hexTarget(tile, t('board.put', { words, points: signed(total(spot.gains)) }), () =>
        builder?.putOn(tile.cell),
      );
    }
    const turn = interactive && tile.cell === draft?.cell ? builder?.turn : undefined;
    return hexTarget(tile, turn ? t('board.turn', { words }) : words, turn);
  };
  const siteTargets = (cell: Cell): Target[] => {
    const rated = values.get(cell.cell);
    const legal = sites.find((other) => other.cell === cell.cell);
    const words = [t('board.lay', { cell: cell.cell }), rated && valueWords(rated, 'cascadia')]
      .filter(Boolean)
      .join(', ');
    if (cell === newCell) return [];
    if (rated && !own && onAdvice) return [hexTarget(cell, words, () => onAdvice(rated.move))];
    return legal
      ? [hexTarget(cell, words, () => builder?.layAt(legal, own ? parseDraft(rated?.move)?.terrains : undefined))]
      : [];
  };
  // The move itself has marks of its own.
  const meant = places.flatMap((cell): Cell[] => {
    const hex = cell === draft?.cell || cell === draft?.spot ? undefined : hexOfCell(cell, laid);
    return hex ? [{ ...hex, cell }] : [];
  });
  const spotCell = tiles.find(({ cell }) => cell === draft?.spot);
  const focus = newCell ?? laid.find(({ cell }) => cell === last?.cell);

  return (
    <Viewport
      label={label}
      // Room is kept for the next tile, so that the board stands still as a move is made.
      bounds={boundsOf(view.over ? laid : [...laid.flatMap(neighboursOf), ...meant])}
      targets={[...tiles.map(tileTarget), ...rim.flatMap(siteTargets)]}
      targetSize={WIDTH}
      focus={focus && centreOf(focus)}
    >
      {(own ? sites : []).map((place) => {
        const rated = values.get(place.cell);
        return (
          <At key={place.cell} hex={place} look={newCell && 'ghost'}>
            <path class="site" d={hexPath(45)} />
            {rated && <path class="heat" d={hexPath(45)} opacity={0.08 + 0.85 * warmth(rated) ** 2} />}
          </At>
        );
      })}
      {tiles.map((tile) => {
        const moved = player === view.history.at(-1)?.player;
        const token = tile.cell === draft?.spot ? taken.token : tile.token;
        return (
          <At
            key={`${player} ${tile.cell}`}
            hex={tile}
            look={
              numbered && newCell && !own && tile.cell !== draft?.cell && tile.cell !== draft?.spot
                ? 'faded'
                : undefined
            }
          >
            <g
              class={
                moved
                  ? `${tile.cell === last?.cell ? 'drop' : ''} ${tile.cell === last?.spot ? 'arrive' : ''}`
                  : undefined
              }
            >
              <TileArt tile={tile.tile} token={token} />
            </g>
          </At>
        );
      })}
      {tiles.map((tile) => {
        const isNew = tile.cell === draft?.cell;
        const ring = tile.cell === draft?.spot ? 'new' : !draft?.cell && tile.cell === last?.spot ? 'last' : undefined;
        return (
          <g key={tile.cell}>
            {(isNew || (!draft?.cell && tile.cell === last?.cell)) && (
              <Outline hex={tile} look={isNew ? 'ring new' : 'ring last'} />
            )}
            {ring && (
              <At hex={tile}>
                <circle class={`ring ${ring}`} r={27} />
              </At>
            )}
          </g>
        );
      })}
      {numbered && newCell && <StepMark hex={newCell} step={TILE_STEP} side={-1} />}
      {numbered && spotCell && <StepMark hex={spotCell} step={TOKEN_STEP} side={1} />}
      {meant.map((hex) => (
        <g key={hex.cell}>
          <Outline hex={hex} look="ring meant" />
          <At hex={hex}>
            <text class="meant" y={32}>
              {hex.cell}
            </text>
          </At>
        </g>
      ))}
      {(own ? spots : []).map(({ cell, gains }) => {
        const tile = tiles.find((other) => other.cell === cell);
        const rated = cell === draft?.cell ? undefined : spotValues.get(cell);
        if (!tile || !taken.token || cell === draft?.spot) return null;
        return (
          <g key={cell}>
            <Outline hex={tile} look="ring offer" />
            <Badge
              hex={tile}
              y={36}
              look={rated?.kind ?? ''}
              text={rated ? badgeText(rated, 'cascadia') : signed(total(gains))}
            />
          </g>
        );
      })}
      {rim.map((cell) => {
        const rated =
          (!own && cell === newCell && advice.find(({ move }) => move === builder?.move)) || values.get(cell.cell);
        if (!rated || (own && cell === newCell)) return null;
        return (
          <g key={cell.cell}>
            {!own && cell !== newCell && (
              <At hex={cell}>
                <path class="site" d={hexPath(45)} />
                <text class="rank-mark" y={-16}>
                  {rankOf(rated)}
                </text>
              </At>
            )}
            <Badge
              hex={cell}
              y={cell === newCell ? 38 : own ? 0 : 14}
              look={cell === newCell ? 'best' : rated.kind}
              // Moves are ranked by their chance to win where they have one, and a higher score may then rank lower.
              text={own || rated.win === undefined ? badgeText(rated, 'cascadia') : `${formatNumber(100 * rated.win)}%`}
            />
          </g>
        );
      })}
    </Viewport>
  );
}
