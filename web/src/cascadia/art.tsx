import type { ComponentChildren, JSX } from 'preact';
import type { Animal, Hex, Pieces } from '../engine/protocol';
import {
  ANIMALS,
  boundsOf,
  centreOf,
  cornerPath,
  hexPath,
  keyOf,
  parseTile,
  RADIUS,
  SEAMS,
  type Terrain,
  TERRAINS,
} from './tiles';

// Every animal has an outline of its own and every terrain a pattern, so that none is known by colour alone.

const Mirrored = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <>
    {children}
    <g transform="scale(-1 1)">{children}</g>
  </>
);

/** Each is 24 units across, in the current colour, with details in the colour of what is behind it. */
const Figure = ({ animal }: { animal: Animal }): JSX.Element =>
  ({
    B: (
      <>
        <ellipse cy="1.2" rx="9.6" ry="8.8" />
        <Mirrored>
          <circle cx="6.8" cy="-6.4" r="3.5" />
          <circle class="detail" cx="7" cy="-6.7" r="1.3" />
          <circle class="detail" cx="3.8" cy="-0.8" r="1.2" />
        </Mirrored>
        <ellipse class="detail" cy="4.8" rx="4" ry="3.4" />
        <path d="M-2 3h4L.5 5v2h-1V5Z" />
      </>
    ),
    E: (
      <Mirrored>
        <path d="M-.1-2.2H3.3L3.4 3.5 2.1 10Q1.5 11.8-.1 11.8ZM3-.6Q6.5-2.6 9.2-.4 6.6 2.6 3 2Z" />
        <path class="antler" d="M1.8-2Q3-5 6.5-5.4 10-6 10.2-9.5M3.2-4.3 2.5-9M6.4-5.5 6.2-10.8" />
        <circle class="detail" cx="1.8" cy="2.6" r="0.9" />
        <path class="detail" d="M0 8.8h1.2L0 10.4Z" />
      </Mirrored>
    ),
    S: (
      <g transform="rotate(22)">
        <path d="M-12.5 0Q-7-6.8 1.5-4.3L7.5-1.4 12.5-5.2Q10.4 0 12.5 5.2L7.5 1.4 1.5 4.3Q-7 6.8-12.5 0ZM-3.5-4.5 1.5-8.6 2.3-3.5ZM-2 4.5 1.8 7.6 2.3 3.5Z" />
        <circle class="detail" cx="-8.2" cy="-0.9" r="1.1" />
        <path class="detail" d="M-5.5-3.4Q-2.4 0-5.5 3.4Q-4 0-5.5-3.4Z" />
      </g>
    ),
    H: (
      <Mirrored>
        <path d="M-.1-10Q2-8.8 2-4.8L6-7.2 12.8-6 10.8-4.2 12.4-3 10-2 10.8 0 8.2-.2 7.8 1.7 2.2 2.2 4.8 9Q2.4 10.8-.1 10.8Z" />
      </Mirrored>
    ),
    F: (
      <Mirrored>
        <path d="M-.1-4.2 3.2-4.6 8.6-10.5 9.2-1.5 11.6 2 4.4 6.8 1.4 11H-.1Z" />
        <path class="detail" d="M5-4.2 7.4-7 7.6-2.6ZM2.2 3 6.2.4 5.2 3.2ZM0 7.8h1.5L0 9.8Z" />
      </Mirrored>
    ),
  })[animal];

const MOTIFS: Record<Terrain, string> = {
  f: 'M7 1 12 12H8v2H6v-2H2ZM21 14l5 11h-4v2h-2v-2h-4Z',
  m: 'M1 11 7 3l3.5 4.5L12 6l3 5M13 25l6-8 3.5 4.5L24 20l3 5',
  p: 'M4 5h0M14 5h0M23 5h0M9 14h0M19 14h0M4 23h0M14 23h0M23 23h0',
  r: 'M0 7q3.5-4 7 0t7 0 7 0 7 0M0 21q3.5-4 7 0t7 0 7 0 7 0',
  w: 'M7 11V2M5 11 3 5M9 11l2-6M2 12h10M21 25v-9M19 25l-2-6M23 25l2-6M16 26h10',
};

/** What the tiles refer to. It is in the page once. */
export const ArtDefinitions = (): JSX.Element => (
  <svg class="definitions" aria-hidden="true">
    <defs>
      {TERRAINS.map((terrain) => (
        <pattern
          key={terrain}
          id={`terrain-${terrain}`}
          class={`terrain-${terrain}`}
          width="28"
          height="28"
          patternUnits="userSpaceOnUse"
        >
          <rect width="28" height="28" />
          <path d={MOTIFS[terrain]} />
        </pattern>
      ))}
      {ANIMALS.map((animal) => (
        <g key={animal} id={`animal-${animal}`} fill="currentColor">
          <Figure animal={animal} />
        </g>
      ))}
    </defs>
  </svg>
);

/** A token, or with `printed` the paler picture of an animal that a tile can hold. */
function Disc({ animal, radius, printed }: { animal: Animal; radius: number; printed?: boolean }): JSX.Element {
  return (
    <g class={`${printed ? 'printed' : 'token'} animal-${animal}`} transform={`scale(${radius / 15})`}>
      <circle r="15" />
      <use href={`#animal-${animal}`} />
    </g>
  );
}

const SLOT_PLACES = [[], ['0 2'], ['-16 0', '16 0'], ['0 -17', '-16 11', '16 11']];
const HEX = hexPath();
const CONE = 'M0-8Q6-3 5 3 3 7 0 9-3 7-5 3-6-3 0-8ZM-4-3 0 0l4-3M-5 2l5 3 5-3';

export function TileArt({ tile, token }: Pieces): JSX.Element {
  const disc = token && <Disc animal={token} radius={tile ? 24 : 34} />;
  if (!tile) return <>{disc}</>;
  const { left, right, seam, animals } = parseTile(tile);
  const first = SEAMS.indexOf(seam) + 1;
  return (
    <>
      <path d={HEX} fill={`url(#terrain-${right})`} />
      {left !== right && (
        <path d={cornerPath([first, first + 1, first + 2, first + 3])} fill={`url(#terrain-${left})`} />
      )}
      <path class="rim" d={HEX} />
      {disc ||
        animals.map((animal, index) => (
          <g key={animal} transform={`translate(${SLOT_PLACES[animals.length]?.[index] ?? `${(index - 2) * 16} 0`})`}>
            <Disc animal={animal} radius={15.5} printed />
          </g>
        ))}
      {left === right && <path class="cone" d={CONE} transform="translate(0 -36)" />}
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
    <path class={look} d={hexPath(RADIUS - 2)} />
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
    <path class="cone" d={CONE} />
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
