import type { JSX } from 'preact';
import type { Gains, TerrainLine } from '../../engine/protocol';
import { NatureIcon, Piece } from '../art';
import { lineName } from '../labels';
import { TERRAIN_LINES, TERRAINS } from '../tiles';
import { Key } from './picker';

/** A line of the score sheet that is entered as a number. */
type Counted = TerrainLine | 'nature';

export const CORRIDORS = TERRAINS.map((terrain) => TERRAIN_LINES[terrain]);

export const CountIcon = ({ line }: { line: Counted }): JSX.Element =>
  line === 'nature' ? <NatureIcon /> : <Piece tile={TERRAINS[CORRIDORS.indexOf(line)]} />;

interface CountKeysProps<Line> {
  lines: readonly Line[];
  counts: Gains;
  chosen?: Line;
  onPick(line: Line): void;
}

/** Shows the numbers so far, and chooses the one to enter next. */
export function CountKeys<Line extends Counted>({ lines, counts, chosen, onPick }: CountKeysProps<Line>): JSX.Element {
  return (
    <div class="keys counts">
      {lines.map((line) => (
        <Key
          key={line}
          id={line}
          label={`${lineName(line)}: ${counts[line] ?? '?'}`}
          pressed={line === chosen}
          onPick={() => onPick(line)}
        >
          <CountIcon line={line} />
          {counts[line] ?? '?'}
        </Key>
      ))}
    </div>
  );
}
