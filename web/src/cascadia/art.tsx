import type { ComponentChildren, JSX } from 'preact';
import type { Hex, Pieces } from '../engine/protocol';
import { boundsOf, centreOf, keyOf, parseTile, SEAMS } from './tiles';

// The pieces are drawn in libs/cascadia/display/symbols.svg, and only placed here.

/** Where a tile shows the animals that it can hold, by how many there are. */
const SLOT_PLACES = [[], ['0 2'], ['-16 0', '16 0'], ['0 -17', '-16 11', '16 11']];

export function TileArt({ tile, token }: Pieces): JSX.Element {
  const disc = token && <use class="token" href={`#token-${token}`} transform={tile ? undefined : 'scale(1.42)'} />;
  if (!tile) return <>{disc}</>;
  const { left, right, seam, animals } = parseTile(tile);
  return (
    <>
      <use href="#hex" fill={`url(#terrain-${right})`} />
      {left !== right && <use href={`#half-${SEAMS.indexOf(seam)}`} fill={`url(#terrain-${left})`} />}
      <use href="#rim" />
      {disc ||
        animals.map((animal, index) => (
          <use
            key={animal}
            href={`#printed-${animal}`}
            transform={`translate(${SLOT_PLACES[animals.length]?.[index] ?? `${(index - 2) * 16} 0`})`}
          />
        ))}
      {left === right && <use href="#keystone" />}
    </>
  );
}

export function At({ hex, look, children }: { hex: Hex; look?: string; children: ComponentChildren }): JSX.Element {
  const { x, y } = centreOf(hex);
  return (
    <g class={look} transform={`translate(${x} ${y})`}>
      {children}
    </g>
  );
}

export const Outline = ({ hex, look }: { hex: Hex; look: string }): JSX.Element => (
  <At hex={hex}>
    <use class={look} href="#hex-ring" />
  </At>
);

/** A tile or a token by itself, as in a button. */
export const Piece = ({ tile, token }: Pieces): JSX.Element => (
  <svg class="piece" viewBox={tile ? '-52 -52 104 104' : '-37 -37 74 74'} aria-hidden="true">
    <TileArt tile={tile} token={token} />
  </svg>
);

export const NatureIcon = (): JSX.Element => (
  <svg class="piece" viewBox="-11 -10.5 22 22" aria-hidden="true">
    <use href="#cone" />
  </svg>
);

interface MiniBoardProps {
  tiles: (Hex & Pieces)[];
  /** If given, the indices of the tiles that stand out. */
  lit?: number[];
  label?: string;
}

export function MiniBoard({ tiles, lit, label }: MiniBoardProps): JSX.Element {
  const { x, y, width, height } = boundsOf(tiles);
  return (
    <svg class="mini" viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label={label} aria-hidden={!label}>
      {tiles.map((tile, index) => (
        <At key={keyOf(tile)} hex={tile} look={lit && !lit.includes(index) ? 'dim' : 'lit'}>
          <TileArt {...tile} />
        </At>
      ))}
    </svg>
  );
}
