import type { JSX } from 'preact';
import type { Flaw, Hex } from '../../engine/protocol';
import { t } from '../../i18n';
import { Button, Stepper } from '../../ui/controls';
import { Viewport } from '../../ui/viewport';
import { At, MiniBoard, NatureIcon, Outline, TileArt } from '../art';
import { Badge, hexTarget } from '../board';
import { piecesWords, tileWords } from '../labels';
import { Market } from '../market';
import { boundsOf, centreOf, distinctHexes, keyOf, neighboursOf, pairOf, sameHex, WIDTH } from '../tiles';
import { flawWords } from './doubts';
import { type Editing, type EditorProps, ORIGIN, useEditing } from './editing';
import { boardOf, cellName, withBoard, withCell } from './entry';
import { Key, Keypad } from './picker';
import { asksNature, setNature, stepOf } from './steps';

const MAX_NATURE = 25;

const flawAt = ({ flaws, player }: Editing, hex: Hex): Flaw | undefined =>
  flaws.find((flaw) => flaw.player === player && flaw.cell === cellName(hex));

function EditedBoard(editing: Editing): JSX.Element {
  const { entry, player, names, cell: { hex, pair } = {}, piecesAt, setCursor } = editing;
  const { tiles } = boardOf(entry, player);
  const cells = distinctHexes([
    ...tiles,
    ...(tiles.length > 0 ? tiles : [ORIGIN]).flatMap(neighboursOf),
    hex ?? tiles[0] ?? ORIGIN,
  ]);
  const label = (cell: Hex): string => `${cellName(cell)}: ${piecesWords(piecesAt(cell) ?? {})}`;
  const flawMark = (tile: Hex): JSX.Element | null => {
    const flaw = flawAt(editing, tile);
    if (!flaw || (flaw.possible && sameHex(tile, hex))) return null;
    return (
      <g key={keyOf(tile)}>
        <Outline hex={tile} look="ring flawed" />
        <Badge hex={tile} y={34} look="flawed" text={flaw.possible ? '?' : '!'} />
      </g>
    );
  };
  return (
    <Viewport
      label={t('board.of', { name: names[player - 1] })}
      bounds={boundsOf(cells)}
      targets={cells.map((cell) => hexTarget(cell, label(cell), () => setCursor({ hex: cell })))}
      targetSize={WIDTH}
      focus={hex && centreOf(hex)}
    >
      {cells.map((cell) => (piecesAt(cell)?.tile ? null : <Outline key={keyOf(cell)} hex={cell} look="vacant" />))}
      {tiles.map((tile) => (
        <At key={keyOf(tile)} hex={tile}>
          <TileArt {...tile} />
        </At>
      ))}
      {hex && pair && (
        <At hex={hex} look="ghost">
          <TileArt tile={pair} />
        </At>
      )}
      {tiles.map(flawMark)}
      {hex && <Outline hex={hex} look="ring new" />}
    </Viewport>
  );
}

function Starters({ entry, player, box, onChange, setCursor }: Editing): JSX.Element {
  return (
    <div class="starters" role="group" aria-label={t('entry.starters')}>
      <small>{t('entry.starters')}</small>
      {box.starters.map((starter, index) => (
        <Key
          key={index}
          id={`starter${index}`}
          label={tileWords(starter[0]?.tile ?? '')}
          onPick={() => {
            onChange(withBoard(entry, player, { tiles: starter.map(({ q, r, tile }) => ({ q, r, tile })) }));
            setCursor();
          }}
        >
          <MiniBoard tiles={starter} />
        </Key>
      ))}
    </div>
  );
}

/** Beside the prompt: a way back from a half-entered tile, the corrections of a whole one, or else the nature tokens. */
function StepControls(editing: Editing): JSX.Element | null {
  const { entry, player, cell, slot, here, onChange, setCursor } = editing;
  const retype = (): void =>
    setCursor(cell ? { hex: cell.hex, retyping: true } : slot && { slot: slot.slot, part: 'tile' });
  if ((cell ?? slot)?.pair) return <Button look="bare" icon="back" label={t('back')} onClick={retype} />;
  if (cell && here) {
    const { hex } = cell;
    const pair = here.tile ? pairOf(here.tile) : '';
    return (
      <>
        <Button look="bare" icon="hex" label={t('entry.changeTerrains')} onClick={retype} />
        {pair.length > 1 && (
          <Button look="bare" icon="turn" label={t('turn.turn')} onClick={() => setCursor({ hex, pair })} />
        )}
        <Button
          look="bare"
          icon="trash"
          label={t('entry.remove')}
          onClick={() => onChange(withCell(entry, player, hex, {}))}
        />
      </>
    );
  }
  if (slot || asksNature(editing)) return null;
  return (
    <Stepper
      label={t('line.nature')}
      picture={<NatureIcon />}
      value={boardOf(entry, player).nature}
      least={0}
      most={MAX_NATURE}
      onChange={(count) => setNature(editing, count)}
    />
  );
}

/** Enters tiles as one types: terrains, turning, token, and on to the next cell of the row. */
export function Editor(props: EditorProps): JSX.Element {
  const editing = useEditing(props);
  const { entry, player, names, view, forAdvice, cell, slot, flaws, setCursor } = editing;
  const { prompt, keys } = stepOf(editing);
  const flaw = cell && flawAt(editing, cell.hex);
  return (
    <>
      <div class="fill">
        <EditedBoard {...editing} />
        {flaw && flaw.kind !== 'no_animals' && (
          <p class="caption problem" role="alert">
            {flawWords(flaw, names)}
          </p>
        )}
        {cell && !cell.pair && boardOf(entry, player).tiles.length === 0 && <Starters {...editing} />}
      </div>
      <div class="dock">
        {forAdvice && !view?.over && (
          <Market
            slots={entry.market}
            chosen={{ tile: [], token: [], ...(slot && { [slot.part]: [slot.slot] }) }}
            flawed={flaws.map((other) => other.slot)}
            apart
            onPick={(picked, part) => setCursor({ slot: picked, part })}
          />
        )}
        <div class="picker">
          <div class="row">
            <p class="prompt" role="status">
              {prompt}
            </p>
            <StepControls {...editing} />
          </div>
          <Keypad label={prompt}>{keys}</Keypad>
        </div>
      </div>
    </>
  );
}
