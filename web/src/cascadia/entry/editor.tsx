import type { JSX } from 'preact';
import { At, MiniBoard, NatureIcon, Outline, TileArt } from '../art';
import { Badge, hexTarget } from '../board';
import { flawWords, piecesWords, tileWords } from '../labels';
import { Market, type Part } from '../market';
import { boundsOf, bracketsOf, centreOf, distinctHexes, keyOf, neighboursOf, pairOf, sameHex, WIDTH } from '../tiles';
import type { Box, CascadiaView, Hex, Pieces } from '../../engine/protocol';
import { t } from '../../i18n';
import { useScreenState } from '../../storage/tab';
import { Button, Stepper } from '../../ui/controls';
import { Viewport } from '../../ui/viewport';
import {
  boardOf,
  cellName,
  type Entry,
  hasFourAlike,
  isFilled,
  withBoard,
  withCell,
  withMarketToken,
  withSlot,
} from './entry';
import { Key, Keypad, NumberKeys, PairKeys, type TileSupply, TileKeys, TokenKeys, TurningKeys } from './picker';

/** Where the next piece goes. `pair` holds the terrains of a tile that is not yet settled. */
type Cursor = ({ hex: Hex; retyping?: boolean } | { slot: number; part: Part }) & { pair?: string };

const MAX_NATURE = 25;
const ORIGIN = { q: 0, r: 0 };

function firstGap(entry: Entry): Cursor | undefined {
  const { market } = entry;
  const slot = market.findIndex(({ tile, token }) => !tile || !token) + 1;
  return slot > 0
    ? { slot, part: market[slot - 1]?.tile ? 'token' : 'tile' }
    : hasFourAlike(entry)
      ? { slot: 1, part: 'token' }
      : undefined;
}

interface EditorProps {
  /** Tells this board from any other, in what the tab keeps. */
  id: string;
  entry: Entry;
  player: number;
  names: string[];
  box: Box;
  /** What the engine last made of the entry. */
  view?: CascadiaView;
  /** Advice needs the market, and the animals of each free tile. A score needs neither. */
  forAdvice: boolean;
  /** While a game is followed, the market is asked for even if this board is left out. */
  following: boolean;
  onChange(entry: Entry): void;
}

/** Enters tiles as one types: terrains, turning, token, and on to the next cell of the row. */
export function Editor({
  id,
  entry,
  player,
  names,
  box,
  view,
  forAdvice,
  following,
  onChange,
}: EditorProps): JSX.Element {
  const { tiles, nature } = boardOf(entry, player);
  const [chosen, setCursor] = useScreenState<Cursor | undefined>(`entry.cursor ${id}`, undefined);
  const gap = forAdvice && !view?.over ? firstGap(entry) : undefined;
  const startsBoard = tiles.length === 0 && !(following && gap && entry.boards.some(isFilled));
  const cursor = chosen ?? (startsBoard ? { hex: ORIGIN } : gap);
  const hex = cursor && 'hex' in cursor ? cursor.hex : undefined;
  const slot = cursor && 'slot' in cursor ? cursor : undefined;
  const at = (place: Hex | undefined): Pieces | undefined => tiles.find((tile) => sameHex(tile, place));
  const here = slot ? entry.market[slot.slot - 1] : at(hex);

  const loose = (tile = ''): string => pairOf(tile) + bracketsOf(tile);
  const starterTiles = hex ? box.starters.flat().map(({ tile }) => loose(tile)) : [];
  const lacksStarter = !view || view.flaws.some((flaw) => flaw.kind === 'no_starter' && flaw.player === player);
  const known = [...box.tiles, ...starterTiles];
  const supply: TileSupply = {
    box: known,
    // The tile that is being replaced is free to be chosen again.
    unseen: [
      ...(view?.unseen.tiles ?? box.tiles),
      ...known.filter((tile) => here?.tile && tile === loose(here.tile)),
      ...(lacksStarter ? starterTiles : []),
    ],
  };
  const flaws =
    view?.flaws.filter(({ cell, slot: place, possible }) => (cell ?? place) && (forAdvice || !possible)) ?? [];
  const flawAt = (place: Hex): (typeof flaws)[number] | undefined =>
    flaws.find((flaw) => flaw.player === player && flaw.cell === cellName(place));

  const setNature = (count: number): void => onChange(withBoard(entry, player, { nature: count, natureGiven: true }));
  const asksNature =
    !here &&
    !cursor?.pair &&
    view?.boards[player - 1]?.turns_left === 0 &&
    view.score.doubts.some((doubt) => doubt.kind === 'no_nature' && doubt.player === player);
  const fillSlot = (next: Entry): void => {
    onChange(next);
    setCursor(undefined);
  };
  const lay = (place: Hex, tile: string): void => {
    const kept = here?.tile && pairOf(here.tile) === pairOf(tile) ? bracketsOf(here.tile) : '';
    onChange(withCell(entry, player, place, { tile: tile + kept, token: here?.token }));
    setCursor({ hex: place });
  };
  const finish = (place: Hex, pieces: Pieces): void => {
    onChange(withCell(entry, player, place, pieces));
    const next = { q: place.q + 1, r: place.r };
    setCursor(at(next)?.tile ? undefined : { hex: next });
  };

  const step = (): [prompt: string, keys?: JSX.Element] => {
    const pair = cursor?.pair;
    if (asksNature) return [t('quick.nature'), <NumberKeys onPick={setNature} />];
    if (slot?.part === 'token')
      return [
        t(hasFourAlike(entry) ? 'entry.fourAlike' : 'entry.slotToken', slot),
        <TokenKeys onPick={(token) => fillSlot(withMarketToken(entry, slot.slot, token))} />,
      ];
    if (slot && pair)
      return [
        t('entry.which'),
        <TileKeys terrains={pair} supply={supply} onPick={(tile) => fillSlot(withSlot(entry, slot.slot, { tile }))} />,
      ];
    if (slot)
      return [
        t('entry.slotTile', slot),
        <PairKeys supply={supply} onPick={(terrains) => setCursor({ ...slot, pair: terrains })} />,
      ];
    if (!hex) return [t('entry.tapCell')];
    if (pair) return [t('entry.turning'), <TurningKeys pair={pair} onPick={(terrains) => lay(hex, terrains)} />];
    const tile = here?.tile;
    if (!tile || (cursor && 'retyping' in cursor)) {
      return [
        t('entry.terrains'),
        <PairKeys
          supply={supply}
          onPick={(terrains) => (terrains.length > 1 ? setCursor({ hex, pair: terrains }) : lay(hex, terrains))}
        />,
      ];
    }
    return [
      t(forAdvice ? 'entry.tokenOrTile' : 'entry.token'),
      <>
        <TokenKeys under={tile} supply={supply} chosen={here.token} onPick={(token) => finish(hex, { tile, token })}>
          {!forAdvice && (
            <Key id="none" label={t('turn.decline')} onPick={() => finish(hex, { tile })}>
              {t('entry.none')}
            </Key>
          )}
        </TokenKeys>
        {forAdvice && (
          <TileKeys
            terrains={tile.replace(bracketsOf(tile), '')}
            supply={supply}
            onPick={(free) => finish(hex, { tile: free })}
          />
        )}
      </>,
    ];
  };
  const [prompt, keys] = step();

  const cells = distinctHexes([
    ...tiles,
    ...(tiles.length > 0 ? tiles : [ORIGIN]).flatMap(neighboursOf),
    hex ?? tiles[0] ?? ORIGIN,
  ]);
  const flaw = hex && flawAt(hex);
  const showsStarters = tiles.length === 0 && hex && !cursor?.pair;

  return (
    <>
      <div class="fill">
        <Viewport
          label={t('board.of', { name: names[player - 1] })}
          bounds={boundsOf(cells)}
          targets={cells.map((cell) =>
            hexTarget(cell, `${cellName(cell)}: ${piecesWords(at(cell) ?? {})}`, () => setCursor({ hex: cell })),
          )}
          targetSize={WIDTH}
          focus={hex && centreOf(hex)}
        >
          {cells.map((cell) => (at(cell)?.tile ? null : <Outline key={keyOf(cell)} hex={cell} look="vacant" />))}
          {tiles.map((tile) => (
            <At key={keyOf(tile)} hex={tile}>
              <TileArt {...tile} />
            </At>
          ))}
          {hex && cursor?.pair && (
            <At hex={hex} look="ghost">
              <TileArt tile={cursor.pair} />
            </At>
          )}
          {tiles
            .filter((tile) => flawAt(tile) && !(sameHex(tile, hex) && flawAt(tile)?.possible))
            .map((tile) => (
              <g key={keyOf(tile)}>
                <Outline hex={tile} look="ring flawed" />
                <Badge hex={tile} y={34} look="flawed" text={flawAt(tile)?.possible ? '?' : '!'} />
              </g>
            ))}
          {hex && <Outline hex={hex} look="ring new" />}
        </Viewport>
        {flaw && flaw.kind !== 'no_animals' && (
          <p class="caption problem" role="alert">
            {flawWords(flaw, names)}
          </p>
        )}
        {showsStarters && (
          <div class="starters" role="group" aria-label={t('entry.starters')}>
            <small>{t('entry.starters')}</small>
            {box.starters.map((starter, index) => (
              <Key
                key={index}
                id={`starter${index}`}
                label={tileWords(starter[0]?.tile ?? '')}
                onPick={() => {
                  onChange(withBoard(entry, player, { tiles: starter.map(({ q, r, tile }) => ({ q, r, tile })) }));
                  setCursor(undefined);
                }}
              >
                <MiniBoard tiles={starter} />
              </Key>
            ))}
          </div>
        )}
      </div>
      <div class="dock">
        {forAdvice && (
          <Market
            slots={entry.market}
            chosen={{ tile: [], token: [], ...(slot && { [slot.part]: [slot.slot] }) }}
            flawed={flaws.map((other) => other.slot)}
            apart
            onPick={(place, part) => setCursor({ slot: place, part })}
          />
        )}
        <div class="picker">
          <div class="row">
            <p class="prompt" role="status">
              {prompt}
            </p>
            {cursor?.pair && (
              <Button
                look="bare"
                icon="back"
                label={t('back')}
                onClick={() => setCursor(hex ? { hex, retyping: true } : slot && { slot: slot.slot, part: 'tile' })}
              />
            )}
            {!slot && !here && !cursor?.pair && !asksNature && (
              <Stepper
                label={t('line.nature')}
                picture={<NatureIcon />}
                value={nature}
                least={0}
                most={MAX_NATURE}
                onChange={setNature}
              />
            )}
            {hex && here && !cursor?.pair && (
              <>
                <Button
                  look="bare"
                  icon="hex"
                  label={t('entry.changeTerrains')}
                  onClick={() => setCursor({ hex, retyping: true })}
                />
                {here.tile && pairOf(here.tile).length > 1 && (
                  <Button
                    look="bare"
                    icon="turn"
                    label={t('turn.turn')}
                    onClick={() => setCursor({ hex, pair: pairOf(here.tile ?? '') })}
                  />
                )}
                <Button
                  look="bare"
                  icon="trash"
                  label={t('entry.remove')}
                  onClick={() => onChange(withCell(entry, player, hex, {}))}
                />
              </>
            )}
          </div>
          <Keypad label={prompt}>{keys}</Keypad>
        </div>
      </div>
    </>
  );
}
