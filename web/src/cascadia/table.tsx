import type { JSX } from 'preact';
import type { CascadiaView, Move, Pair } from '../engine/protocol';
import type { BoardProps } from '../game/adapter';
import { signed, t } from '../i18n';
import { range } from '../lists';
import { useScreenState } from '../storage/tab';
import { Button } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { NatureIcon } from './art';
import { HexBoard } from './board';
import { type MoveBuilder, useMoveBuilder } from './move-builder';
import { BAG, clearMove, isOpening, isOwnSlot, offerAt, offersOf, replacedSlots } from './draft';
import { landmarkName, lineName, moveWords } from './labels';
import { Market } from './market';
import { hasLandmarks, naturePrice } from './settings';
import { MoveSteps } from './steps';
import { LandmarkChoice, SecretCard } from './turn-dialogs';

interface CascadiaTableProps extends BoardProps<CascadiaView> {
  /** The advice is for one pair, with its best move in each place. */
  heatMap?: boolean;
  /** Tells of the pair that the user has taken. */
  onPair?(pair?: Pair): void;
  /** For a real table: the move is spelled out, step by step, and nothing but it is marked on the board. */
  spelled?: boolean;
  /** A suggestion is being searched for. */
  thinking?: boolean;
}

function firstPrompt(view: CascadiaView): string {
  if (isOpening(view)) return t(hasLandmarks(view.settings) ? 'prompt.keystone' : 'prompt.secondTile');
  return t(view.legal?.own ? 'prompt.pairOrOwn' : 'prompt.pair');
}

function promptOf({ mode, draft, site, sites, move, gains, own }: MoveBuilder, view: CascadiaView): string {
  const count = naturePrice(view.settings);
  if (mode === 'wipe') return t('prompt.wipe', { count });
  if (view.legal?.pass && !(draft && isOwnSlot(view, draft.tile))) return t('prompt.pass');
  if (!draft && move) return t('prompt.advised', { move: moveWords(move) });
  if (!draft) return mode === 'split' ? t('prompt.split', { count }) : firstPrompt(view);
  if (!site) return own ? t(sites?.length === 0 ? 'prompt.nowhere' : 'prompt.tile') : '';
  if (!draft.spot) return t('prompt.token');
  const scored = gains.map(
    ([line, points]) => `${signed(points)} ${line === 'nature' ? t('gain.nature') : lineName(line).toLowerCase()}`,
  );
  return [
    ...(draft.tile === draft.token ? [] : [t('prompt.pay', { count })]),
    ...(draft.landmark ? [landmarkName(draft.landmark)] : []),
    ...(scored.length > 0 ? scored : [t('prompt.noPoints')]),
    ...(draft.spot === BAG && !isOpening(view) ? [t('move.noToken')] : []),
  ].join(' · ');
}

function mayPick(view: CascadiaView, { mode }: MoveBuilder, slot: number): boolean {
  if (isOpening(view)) return !!view.legal?.open?.includes(slot);
  return !!offerAt(view, slot).tile && (!isOwnSlot(view, slot) || (!!view.legal?.own && mode !== 'wipe'));
}

/** A board, the market, and the buttons of a turn. */
export function CascadiaTable(props: CascadiaTableProps): JSX.Element {
  const { view, names, onMove, pending: [pending] = [], spelled, heatMap } = props;
  // A move that waits for the engine is saved as text alone, so its parts are kept here to go on showing it.
  const [sent, setSent] = useScreenState<Move | undefined>('cascadia.sent', undefined);
  const shownMove = !pending ? props.suggestion : sent?.move === pending ? sent : undefined;
  const builder = useMoveBuilder(view, `${props.attempt} ${pending} ${view.position}`, shownMove, props.onPair);
  const { mode, draft, site, move, own } = builder;
  const legal = onMove && !pending ? view.legal : undefined;
  const player = props.shown;
  const board = view.boards[player - 1];
  const atMover = player === view.turn;
  const points = draft && site && move ? builder.gains.reduce((sum, [, gain]) => sum + gain, 0) : undefined;

  const send = (built: Move): void => {
    setSent(built);
    onMove?.(built.move);
  };
  const confirm = legal && move && (() => send(move));
  const ask = legal && own && move && props.onAsk && (() => props.onAsk?.(move.move));
  const cancel = own && (() => builder.begin('pair'));
  const pick: MoveBuilder['pick'] = (slot, part) => {
    builder.pick(slot, part);
    props.onShow(view.turn);
  };
  const allows = (slot: number): boolean => mayPick(view, builder, slot);
  const slotKeys = range(9, 1).map((slot) => [slot, legal && allows(slot) && (() => pick(slot, 'token'))]);
  useKeys({
    ...Object.fromEntries(slotKeys),
    r: legal && builder.turn,
    w: ask,
    c: confirm,
    Enter: confirm,
    Escape: cancel,
  });

  const thinking = props.thinking && !own && !move;
  const mayDecline = own && draft?.spot !== BAG && builder.spots.some(({ cell }) => cell === BAG);
  const offers = offersOf(view);
  const picking = {
    chosen: { tile: [draft?.tile], token: draft ? [draft.token] : replacedSlots(move) },
    pairs: mode === 'pair' ? props.pairs : undefined,
    allows,
    onPick: legal && pick,
  };
  // The prompt keeps room for its buttons, so that the board stands still when one appears.
  const roomy = hasLandmarks(view.settings) || view.settings.rules === 'secret';
  const starts = legal && !own && (
    <>
      {legal.clear && <Button label={t('turn.clear')} onClick={() => send(clearMove(view.market))} />}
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
          advice={spelled || heatMap ? undefined : props.advice}
          numbered={spelled && !!move}
          heat={heatMap ? props.advice : undefined}
          places={atMover ? props.places : undefined}
          placesAside={own || spelled}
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
          {view.stand_in && (
            <span class="stand-in" title={t('standIn.help')}>
              {t('standIn')}
            </span>
          )}
        </p>
      </div>
      {offers.length > 0 && !view.over && (
        <div class="dock">
          <div class="offers">
            <Market {...picking} row={isOpening(view) ? 'opening' : 'market'} slots={offers} apart={mode !== 'pair'} />
            {board?.own &&
              (atMover && !isOpening(view) ? (
                <Market {...picking} row="own" slots={board.own} apart={mode === 'split' && !!legal?.own} />
              ) : (
                <Market row="own" slots={board.own} chosen={{ tile: [], token: [] }} apart={false} />
              ))}
          </div>
          <div class="turn" hidden={props.readOnly}>
            <div class={`row${roomy ? ' roomy' : ''}`}>
              <div class={`prompt${spelled ? ' spelled' : ''}`} role="status">
                {thinking ? (
                  <span class="thinking">{t('prompt.thinking')}</span>
                ) : spelled && move ? (
                  <MoveSteps view={view} move={move} />
                ) : (
                  legal && promptOf(builder, view)
                )}
              </div>
              {legal && <LandmarkChoice {...builder} />}
              {(legal || props.owner) && !own && <SecretCard view={view} player={props.owner ?? view.turn} />}
            </div>
            <div class="actions">
              {starts}
              {cancel && <Button look="bare" icon="close" label={t('cancel')} shortcut="Esc" onClick={cancel} />}
              {legal && own && site && (
                <Button look="bare" icon="turn" label={t('turn.turn')} shortcut="R" onClick={builder.turn} />
              )}
              {legal && mayDecline && <Button label={t('turn.decline')} onClick={() => builder.putOn(BAG)} />}
              {ask && <Button label={t('ask')} shortcut="W" onClick={ask} />}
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
