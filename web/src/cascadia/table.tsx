import type { JSX } from 'preact';
import type { CascadiaView, Pair, RatedMove } from '../engine/protocol';
import type { Choice } from '../game/choice';
import { placesOf } from '../game/values';
import { signed, t } from '../i18n';
import { Button } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { NatureIcon } from './art';
import { HexBoard } from './board';
import { type Composer, useComposer } from './composer';
import { BAG, gainsOf } from './draft';
import { draftWords } from './labels';
import { Market } from './market';

export interface CascadiaTableProps {
  view: CascadiaView;
  names: string[];
  /** Whose board is shown while no move is being made. */
  shown: number;
  onShow(player: number): void;
  /** Absent while the user may not move. */
  onMove?(move: string): void;
  /** A move that is on its way to the engine. */
  pending?: string;
  /** A move to show, ready to be played or changed. A new `choice` drops the move that the user has begun. */
  suggestion?: string;
  choice?: number;
  advice?: RatedMove[];
  heat?: RatedMove[];
  /** The cells that a reason is about. */
  places?: string[];
  onAdvice?(move: string): void;
  onPair?(pair?: Pair): void;
  /** For a real table with boards left out: someone else has taken these. */
  onTaken?(pair: Pair): void;
}

/** Shows the best moves on the board, or for a chosen pair its heat map. */
export const advised = (moves: RatedMove[] | undefined, choice: Choice, pair?: Pair): Partial<CascadiaTableProps> => ({
  suggestion: choice.move || moves?.[0]?.move,
  choice: choice.count,
  advice: pair ? undefined : moves,
  heat: pair && moves,
  places: pair ? undefined : placesOf(moves, choice.move),
  onAdvice: choice.choose,
});

function promptOf({ mode, draft, site, sites, move, own }: Composer, view: CascadiaView): string {
  if (mode === 'wipe' || mode === 'taken') return t(`prompt.${mode}`);
  if (view.legal?.pass) return t('prompt.pass');
  if (!draft) return move ? t('prompt.advised', { move: draftWords(move) }) : t(`prompt.${mode}`);
  if (!site) return own ? t(sites?.length === 0 ? 'prompt.nowhere' : 'prompt.tile') : '';
  if (!draft.spot) return t('prompt.token');
  const gains = gainsOf(draft, site).map(
    ([line, points]) => `${signed(points)} ${t(line === 'nature' ? 'gain.nature' : `line.${line}`).toLowerCase()}`,
  );
  return [
    ...(gains.length > 0 ? gains : [t('prompt.noPoints')]),
    ...(draft.spot === BAG ? [t('move.noToken')] : []),
  ].join(' · ');
}

/** A board, the market, and the buttons of a turn. */
export function CascadiaTable(props: CascadiaTableProps): JSX.Element {
  const { view, names, onMove, pending, onTaken } = props;
  const composer = useComposer(
    view,
    `${props.choice} ${pending} ${view.position}`,
    pending ?? props.suggestion,
    props.onPair,
  );
  const { mode, draft, site, move, own } = composer;
  const legal = onMove && !pending ? view.legal : undefined;
  const player = props.shown;
  const board = view.boards[player - 1];
  const atMover = player === view.turn;
  const points = draft && site && move ? gainsOf(draft, site).reduce((sum, [, gain]) => sum + gain, 0) : undefined;

  const wiped = [...(/^wipe (\d+)/.exec(move ?? '')?.[1] ?? '')].map(Number);

  const confirm = legal && (mode === 'taken' ? draft && (() => onTaken?.(draft)) : !!move && (() => onMove?.(move)));
  const cancel = own && (() => composer.begin('pair'));
  const pick: Composer['pick'] = (slot, part) => {
    composer.pick(slot, part);
    props.onShow(view.turn);
  };
  const slotKeys = [1, 2, 3, 4].map((slot) => [slot, legal && (() => pick(slot, 'token'))]);
  useKeys({ ...Object.fromEntries(slotKeys), r: legal && composer.turn, c: confirm, Enter: confirm, Escape: cancel });

  const mayDecline = own && draft?.spot !== BAG && site?.spots.some(({ cell }) => cell === BAG);
  const starts = legal && !own && (
    <>
      {legal.clear && <Button label={t('turn.clear')} onClick={() => onMove?.('clear')} />}
      {legal.split && <Button label={t('turn.split')} onClick={() => composer.begin('split')} />}
      {legal.wipe && <Button label={t('turn.wipe')} onClick={() => composer.begin('wipe')} />}
      {onTaken && <Button label={t('turn.taken')} onClick={() => composer.begin('taken')} />}
    </>
  );

  return (
    <>
      <div class="fill">
        <HexBoard
          view={view}
          player={player}
          label={t('board.of', { name: names[player - 1] })}
          composer={atMover ? composer : undefined}
          interactive={legal !== undefined}
          advice={props.advice}
          heat={props.heat}
          places={own ? undefined : props.places}
          onAdvice={props.onAdvice}
        />
        <p class="caption">
          <strong>{names[player - 1]}</strong>
          <span class="nature" role="img" aria-label={`${t('line.nature')}: ${board?.nature}`} title={t('line.nature')}>
            <NatureIcon />
            {board?.nature}
          </span>
          {!view.over && <span>{t('board.turnsLeft', { turns: board?.turns_left })}</span>}
        </p>
      </div>
      {view.market.length > 0 && !view.over && (
        <div class="dock">
          <Market
            slots={view.market}
            chosen={{ tile: [draft?.tile], token: draft ? [draft.token] : wiped }}
            apart={mode !== 'pair'}
            onPick={legal && pick}
          />
          <div class="turn">
            <p class="prompt" role="status">
              {legal && promptOf(composer, view)}
            </p>
            <div class="actions">
              {starts}
              {cancel && <Button look="bare" icon="close" label={t('cancel')} shortcut="Esc" onClick={cancel} />}
              {legal && own && site && (
                <Button look="bare" icon="turn" label={t('turn.turn')} shortcut="R" onClick={composer.turn} />
              )}
              {legal && mayDecline && <Button label={t('turn.decline')} onClick={() => composer.putOn(BAG)} />}
              {legal && (own || move) && (
                <Button
                  look="primary"
                  icon="check"
                  label={points === undefined ? t('turn.confirm') : t('turn.play', { points: signed(points) })}
                  shortcut="C"
                  onClick={confirm}
                />
              )}
            </div>
          </div>
        </div>
      )}
    </>
  );
}
