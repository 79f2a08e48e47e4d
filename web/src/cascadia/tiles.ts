import type { Animal, AnimalLine, Cell, Hex, TerrainLine } from '../engine/protocol';
import type { Point, Rect } from '../ui/camera';

// The notation and the geometry of docs/reference/cascadia-files.md.

export type Terrain = 'f' | 'm' | 'p' | 'r' | 'w';

export const TERRAIN_LINES: Record<Terrain, TerrainLine> = {
  f: 'forest',
  m: 'mountain',
  p: 'prairie',
  r: 'river',
  w: 'wetland',
};
export const ANIMAL_LINES: Record<Animal, AnimalLine> = { B: 'bear', E: 'elk', S: 'salmon', H: 'hawk', F: 'fox' };
export const TERRAINS = Object.keys(TERRAIN_LINES) as Terrain[];
export const ANIMALS = Object.keys(ANIMAL_LINES) as Animal[];

/** In the order in which a tile shows them as it turns clockwise. */
export const SEAMS = ['\\', '|', '/'];

export interface Tile {
  left: Terrain;
  right: Terrain;
  seam: string;
  /** None where they are not known. */
  animals: Animal[];
}

/** Reads `f/m(BH)`, `fm(BH)`, `f/m` or `f`. */
export function parseTile(text: string): Tile {
  const [, left = 'f', seam = '|', right = left, animals = ''] = /^(\w)([|/\\])?(\w)?(?:\((\w*)\))?/.exec(text) ?? [];
  return { left: left as Terrain, right: right as Terrain, seam, animals: [...animals] as Animal[] };
}

export const bracketsOf = (tile: string): string => /\(.*/.exec(tile)?.[0] ?? '';

/** Its terrains however it lies, as in `fm`. */
export function pairOf(tile: string): string {
  const { left, right } = parseTile(tile);
  return left === right ? left : [left, right].sort().join('');
}

/** Every way in which terrains such as `fm` can lie, clockwise. */
export function turningsOf(pair: string): string[] {
  const [a, b] = pair;
  return b ? [...SEAMS.map((seam) => a + seam + b), ...SEAMS.map((seam) => b + seam + a)] : [pair];
}

/** From a hex's centre to a corner, and from edge to edge, in the units of the drawing. */
export const RADIUS = 50;
export const WIDTH = Math.sqrt(3) * RADIUS;

export const centreOf = ({ q, r }: Hex): Point => ({ x: WIDTH * (q + r / 2), y: 1.5 * RADIUS * r });
export const keyOf = ({ q, r }: Hex): string => `${q}_${r}`;
export const sameHex = (a: Hex, b: Hex | undefined): boolean => a.q === b?.q && a.r === b.r;

/** Where a cell lies, from a known one: every second row has its columns in the same places. */
export function hexOfCell(cell: string, known: Cell[]): Hex | undefined {
  const numbers = (name: string): number[] => name.split(',').map(Number);
  const [row = NaN, column = NaN] = numbers(cell);
  for (const { cell: other, q, r } of known) {
    const [otherRow = NaN, otherColumn = NaN] = numbers(other);
    const down = row - otherRow;
    if (down % 2 === 0) return { q: q + column - otherColumn - down / 2, r: r + down };
  }
  return undefined;
}

export const neighboursOf = ({ q, r }: Hex): Hex[] => [
  { q: q + 1, r },
  { q, r: r + 1 },
  { q: q - 1, r: r + 1 },
  { q: q - 1, r },
  { q, r: r - 1 },
  { q: q + 1, r: r - 1 },
];

export const distinctHexes = (hexes: Hex[]): Hex[] => [
  ...new Map(hexes.map(({ q, r }) => [keyOf({ q, r }), { q, r }])).values(),
];

export function hexPath(radius = RADIUS): string {
  const points = [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = (Math.PI / 3) * (corner - 0.5);
    return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join('L')}Z`;
}

export function boundsOf(hexes: Hex[]): Rect {
  const margin = 5;
  const centres = (hexes.length > 0 ? hexes : [{ q: 0, r: 0 }]).map(centreOf);
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const x = Math.min(...xs) - WIDTH / 2 - margin;
  const y = Math.min(...ys) - RADIUS - margin;
  return { x, y, width: Math.max(...xs) + WIDTH / 2 + margin - x, height: Math.max(...ys) + RADIUS + margin - y };
}
