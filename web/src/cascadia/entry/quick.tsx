import type { JSX } from 'preact';
import type { Animal, CascadiaView, Gains, Hex } from '../../engine/protocol';
import { t } from '../../i18n';
import { useScreenState } from '../../storage/tab';
import { Button } from '../../ui/controls';
import { Viewport } from '../../ui/viewport';
import { At, Outline, TileArt } from '../art';
import { hexTarget } from '../board';
import { lineName, piecesWords } from '../labels';
import { boundsOf, keyOf, sameHex, WIDTH } from '../tiles';
import { CORRIDORS, CountKeys } from './counts';
import { boardOf, cellName, type Entry, hasNature, tokensOf, withBoard, withCell } from './entry';
import { cellsOf, covering, enlarged, gridFor } from './grid';
import { Keypad, NumberKeys, TokenKeys } from './picker';

const FIELDS = [...CORRIDORS, 'nature'] as const;
type Field = (typeof FIELDS)[number];

/** The corridors of a board that was entered whole and is finished, which need not be typed again. */
function corridorsOfTiles(view: CascadiaView | undefined, player: number): Gains | undefined {
  const board = view?.boards[player - 1];
  const score = view?.score.players.find(({ seat }) => seat === player);
  if (!score || !board || board.corridors || board.turns_left > 0) return undefined;
  return Object.fromEntries(CORRIDORS.map((line) => [line, score[line]]));
}

interface QuickProps {
  /** Tells this board from any other, in what the tab keeps. */
  id: string;
  entry: Entry;
  player: number;
  name: string;
  view?: CascadiaView;
  onChange(entry: Entry): void;
}

/** Tokens are painted on a grid, which grows only when asked to, and the corridors are given as numbers. */
export function QuickEditor({ id, entry, player, name, view, onChange }: QuickProps): JSX.Element {
  const board = boardOf(entry, player);
  const [brush, setBrush] = useScreenState<Animal>(`quick.brush ${id}`, 'B');
  const [field, setField] = useScreenState<Field | undefined>(`quick.field ${id}`, undefined);
  const [grid, setGrid] = useScreenState(`quick.grid ${id}`, gridFor(board.tiles));
  const tokens = tokensOf(board);
  const cells = cellsOf(covering(grid, tokens));
  const corridors = corridorsOfTiles(view, player) ?? board.corridors;

  const target = (cell: Hex): ReturnType<typeof hexTarget> => {
    const { tile, token } = board.tiles.find((other) => sameHex(other, cell)) ?? {};
    const paint = (): void => {
      const before = tile ? entry : withBoard(entry, player, { corridors });
      onChange(withCell(before, player, cell, { tile, token: token === brush ? undefined : brush }));
    };
    return hexTarget(cell, `${cellName(cell)}: ${piecesWords({ token })}`, paint);
  };
  const enter = (number: number): void => {
    if (!field) return;
    const change =
      field === 'nature' ? { nature: number, natureGiven: true } : { corridors: { ...corridors, [field]: number } };
    onChange(withBoard(entry, player, change));
    setField(FIELDS[FIELDS.indexOf(field) + 1]);
  };
  const prompt = !field
    ? t('quick.paint')
    : field === 'nature'
      ? t('quick.nature')
      : t('quick.corridor', { terrain: lineName(field) });

  return (
    <>
      <div class="fill">
        <Viewport
          label={t('board.of', { name })}
          bounds={boundsOf(cells)}
          targets={cells.map(target)}
          targetSize={WIDTH}
        >
          {cells.map((cell) => (
            <Outline key={keyOf(cell)} hex={cell} look="vacant" />
          ))}
          {tokens.map((cell) => (
            <At key={keyOf(cell)} hex={cell}>
              <TileArt token={cell.token} />
            </At>
          ))}
        </Viewport>
      </div>
      <div class="dock">
        <div class="picker quick">
          <div class="row">
            <p class="prompt" role="status">
              {prompt}
            </p>
            {field ? (
              <Button look="bare" icon="close" label={t('close')} onClick={() => setField(undefined)} />
            ) : (
              <Button label={t('quick.moreRoom')} onClick={() => setGrid(enlarged(covering(grid, tokens)))} />
            )}
          </div>
          <Keypad label={prompt}>
            {field ? <NumberKeys onPick={enter} /> : <TokenKeys chosen={brush} onPick={setBrush} />}
            <CountKeys
              lines={FIELDS}
              counts={{ ...corridors, nature: hasNature(board) ? board.nature : undefined }}
              chosen={field}
              onPick={setField}
            />
          </Keypad>
        </div>
      </div>
    </>
  );
}
