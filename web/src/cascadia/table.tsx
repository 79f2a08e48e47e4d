import type { JSX } from 'preact';
import type { CascadiaView, Pair, RatedMove } from '../engine/protocol';
import type { Choice } from '../game/choice';
import { placesOf } from '../game/values';
import { signed, t } from '../i18n';
import { Button } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { NatureIcon } from './art';
import { HexBoard } from './board';
import { type MoveBuilder, useMoveBuilder } from './move-builder';
import { BAG, gainsOf, replacedSlots } from './draft';
import { draftWords } from './labels';
import { Market } from './market';
import { MoveSteps } from './steps';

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
  /** For a real table: the move is spelled out, step by step, and nothing but it is marked on the board. */
  spelled?: boolean;
  /** A suggestion is being searched for. */
  thinking?: boolean;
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

function promptOf({ mode, draft, site, sites, move, own }: MoveBuilder, view: CascadiaView): string {
  if (mode === 'wipe') return t('prompt.wipe');
  if (view.legal?.pass) return t('prompt.pass');
  if (!draft) return move ? t('prompt.advised', { move: draftWords(move) }) : t(`prompt.${mode}`);
  if (!site) return own ? t(sites?.length === 0 ? 'prompt.nowhere' : 'prompt.tile') : '';
  if (!draft.spot) return t('prompt.token');
  const gains = gainsOf(draft, site).map(
    ([line, points]) => `${signed(points)} ${t(line === 'nature' ? 'gain.nature' : `line.${line}`).toLowerCase()}`,
  );
  return [
    ...(draft.tile === draft.token ? [] : [t('prompt.pay')]),
    ...(gains.length > 0 ? gains : [t('prompt.noPoints')]),
    ...(draft.spot === BAG ? [t('move.noToken')] : []),
  ].join(' · ');
}

/** A board, the market, and the buttons of a turn. */
export function CascadiaTable(props: CascadiaTableProps): JSX.Element {
  const { view, names, onMove, pending, spelled } = props;
  const builder = useMoveBuilder(
    view,
    `${props.choice} ${pending} ${view.position}`,
    pending ?? props.suggestion,
    props.onPair,
  );
  const { mode, draft, site, move, own } = builder;
  const legal = onMove && !pending ? view.legal : undefined;
  const player = props.shown;
  const board = view.boards[player - 1];
  const atMover = player === view.turn;
  const points = draft && site && move ? gainsOf(draft, site).reduce((sum, [, gain]) => sum + gain, 0) : undefined;

  const confirm = legal && !!move && (() => onMove?.(move));
  const cancel = own && (() => builder.begin('pair'));
  const pick: MoveBuilder['pick'] = (slot, part) => {
    builder.pick(slot, part);
    props.onShow(view.turn);
  };
  const slotKeys = [1, 2, 3, 4].map((slot) => [slot, legal && (() => pick(slot, 'token'))]);
  useKeys({ ...Object.fromEntries(slotKeys), r: legal && builder.turn, c: confirm, Enter: confirm, Escape: cancel });

  const thinking = props.thinking && !own && !move;
  const mayDecline = own && draft?.spot !== BAG && site?.spots.some(({ cell }) => cell === BAG);
  const starts = legal && !own && (
    <>
      {legal.clear && <Button label={t('turn.clear')} onClick={() => onMove?.('clear')} />}
      {legal.split && <Button label={t('turn.split')} onClick={() => builder.begin('split')} />}
      {legal.wipe && <Button label={t('turn.wipe')} onClick={() => builder.begin('wipe')} />}
    </>
  );

  return (
    <>
      <div class="fill">
        <HexBoard
          view={view}
          player={player}
          label={t('board.of', { name: names[player - 1] })}
          builder={atMover ? builder : undefined}
          interactive={legal !== undefined}
          advice={spelled ? undefined : props.advice}
          numbered={spelled && !!move}
          heat={props.heat}
          places={own || spelled ? undefined : props.places}
          onAdvice={props.onAdvice}
        />
        <p class="caption">
          <strong>{names[player - 1]}</strong>
          <span class="nature" role="img" aria-label={`${t('line.nature')}: ${board?.nature}`} title={t('line.nature')}>
            <NatureIcon />
            {board?.nature}
          </span>
          {!view.over && <span>{t('board.turnsLeft', { turns: board?.turns_left })}</span>}
          {view.score.doubts.some(({ kind }) => kind === 'no_players') && <span>{t('board.soloAssumed')}</span>}
        </p>
      </div>
      {view.market.length > 0 && !view.over && (
        <div class="dock">
          <Market
            slots={view.market}
            chosen={{ tile: [draft?.tile], token: draft ? [draft.token] : replacedSlots(move, view.market) }}
            apart={mode !== 'pair'}
            onPick={legal && pick}
          />
          <div class="turn">
            <div class={`prompt${spelled ? ' spelled' : ''}`} role="status">
              {thinking ? (
                <span class="thinking">{t('prompt.thinking')}</span>
              ) : spelled && move ? (
                <MoveSteps view={view} move={move} site={site} />
              ) : (
                legal && promptOf(builder, view)
              )}
            </div>
            <div class="actions">
              {starts}
              {cancel && <Button look="bare" icon="close" label={t('cancel')} shortcut="Esc" onClick={cancel} />}
              {legal && own && site && (
                <Button look="bare" icon="turn" label={t('turn.turn')} shortcut="R" onClick={builder.turn} />
              )}
              {legal && mayDecline && <Button label={t('turn.decline')} onClick={() => builder.putOn(BAG)} />}
              {legal && (own || move || thinking) && (
                <Button
                  look="primary"
                  icon="check"
                  label={
                    points === undefined
                      ? t(thinking ? 'thinking' : 'turn.confirm')
                      : t('turn.play', { points: signed(points) })
                  }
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
