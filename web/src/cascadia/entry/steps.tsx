import type { JSX } from 'preact';
import type { Pieces } from '../../engine/protocol';
import { t } from '../../i18n';
import { bracketsOf, pairOf } from '../tiles';
import type { CellCursor, Editing, SlotCursor } from './editing';
import { type Entry, hasFourAlike, withBoard, withCell, withMarketToken, withSlot } from './entry';
import { Key, NumberKeys, PairKeys, TileKeys, type TileSupply, TokenKeys, TurningKeys } from './picker';

/** The editor's next question, and the keys that answer it. */
interface Step {
  prompt: string;
  keys?: JSX.Element;
}

/** As the box lists it, however it lies. */
const unturned = (tile = ''): string => pairOf(tile) + bracketsOf(tile);

function supplyOf({ box, view, player, cell, here }: Editing): TileSupply {
  const starterTiles = cell ? box.starters.flat().map(({ tile }) => unturned(tile)) : [];
  const lacksStarter = !view || view.flaws.some((flaw) => flaw.kind === 'no_starter' && flaw.player === player);
  const all = [...box.tiles, ...starterTiles];
  // The tile that is being replaced is free to be chosen again.
  const replaced = all.filter((tile) => here?.tile && tile === unturned(here.tile));
  return {
    box: all,
    unseen: [...(view?.unseen.tiles ?? box.tiles), ...replaced, ...(lacksStarter ? starterTiles : [])],
  };
}

/** A slot takes its tile's terrains, then the tile, then the token. */
function slotStep(editing: Editing, { slot, part, pair }: SlotCursor): Step {
  const { entry, onChange, setCursor } = editing;
  const supply = supplyOf(editing);
  const fill = (next: Entry): void => {
    onChange(next);
    setCursor();
  };
  if (part === 'token') {
    const keys = <TokenKeys onPick={(token) => fill(withMarketToken(entry, slot, token))} />;
    return { prompt: t(hasFourAlike(entry) ? 'entry.fourAlike' : 'entry.slotToken', { slot }), keys };
  }
  if (pair) {
    const keys = <TileKeys terrains={pair} supply={supply} onPick={(tile) => fill(withSlot(entry, slot, { tile }))} />;
    return { prompt: t('entry.which'), keys };
  }
  const keys = <PairKeys supply={supply} onPick={(terrains) => setCursor({ slot, part, pair: terrains })} />;
  return { prompt: t('entry.slotTile', { slot }), keys };
}

/** A cell takes its tile's terrains, then the turning, then the token. The cursor then goes on along the row. */
function cellStep(editing: Editing, { hex, pair, retyping }: CellCursor): Step {
  const { entry, player, forAdvice, here: { tile, token } = {}, piecesAt, onChange, setCursor } = editing;
  const supply = supplyOf(editing);
  const lay = (terrains: string): void => {
    const animals = tile && pairOf(tile) === pairOf(terrains) ? bracketsOf(tile) : '';
    onChange(withCell(entry, player, hex, { tile: terrains + animals, token }));
    setCursor({ hex });
  };
  const finish = (pieces: Pieces): void => {
    onChange(withCell(entry, player, hex, pieces));
    const next = { q: hex.q + 1, r: hex.r };
    setCursor(piecesAt(next)?.tile ? undefined : { hex: next });
  };
  if (pair) return { prompt: t('entry.turning'), keys: <TurningKeys pair={pair} onPick={lay} /> };
  if (!tile || retyping) {
    const pick = (terrains: string): void => (terrains.length > 1 ? setCursor({ hex, pair: terrains }) : lay(terrains));
    return { prompt: t('entry.terrains'), keys: <PairKeys supply={supply} onPick={pick} /> };
  }
  const keys = (
    <>
      <TokenKeys under={tile} supply={supply} chosen={token} onPick={(chosen) => finish({ tile, token: chosen })}>
        {!forAdvice && (
          <Key id="none" label={t('turn.decline')} onPick={() => finish({ tile })}>
            {t('entry.none')}
          </Key>
        )}
      </TokenKeys>
      {forAdvice && (
        <TileKeys
          terrains={tile.replace(bracketsOf(tile), '')}
          supply={supply}
          onPick={(free) => finish({ tile: free })}
        />
      )}
    </>
  );
  return { prompt: t(forAdvice ? 'entry.tokenOrTile' : 'entry.token'), keys };
}

/** The nature tokens are asked for once the board is finished. */
export const asksNature = ({ view, player, cell, here }: Editing): boolean =>
  !here &&
  !cell?.pair &&
  view?.boards[player - 1]?.turns_left === 0 &&
  view.score.doubts.some((doubt) => doubt.kind === 'no_nature' && doubt.player === player);

export const setNature = ({ entry, player, onChange }: Editing, nature: number): void =>
  onChange(withBoard(entry, player, { nature, natureGiven: true }));

export function stepOf(editing: Editing): Step {
  if (asksNature(editing))
    return { prompt: t('quick.nature'), keys: <NumberKeys onPick={(count) => setNature(editing, count)} /> };
  if (editing.slot) return slotStep(editing, editing.slot);
  return editing.cell ? cellStep(editing, editing.cell) : { prompt: t('entry.tapCell') };
}
