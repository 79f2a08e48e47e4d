import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MiniBoard } from '../cascadia/art';
import { ScoreSheet } from '../cascadia/sheet';
import { advised, CascadiaTable } from '../cascadia/table';
import { DotsBoard } from '../dots/board';
import { engine } from '../engine';
import { useAdvice } from '../engine/hooks';
import type { View } from '../engine/protocol';
import { AdviceList } from '../game/advice';
import { useChoice } from '../game/choice';
import { MoveList, moveWords } from '../game/moves';
import { HUMAN } from '../game/players';
import { withoutKey, withSeats } from '../game/record';
import { Resign } from '../game/resign';
import { namesOf, resignedWords, resultWords, standInFor } from '../game/result';
import { Seats } from '../game/seats';
import { Share } from '../game/share';
import { useShownBoard } from '../game/shown';
import { useGameSession } from '../game/session';
import { analyse, playFrom, startGame, startWith } from '../game/start';
import { placesOf } from '../game/values';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { go } from '../router';
import type { GameItem } from '../storage/items';
import { Button, Card } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { Screen, Waiting } from '../ui/screen';

const HINT_SECONDS = 2;
const HINTS = 3;

function Again({ item, view }: { item: GameItem; view: View }): JSX.Element {
  const { seats, game, text } = item;
  const { cards, ...others } = view.settings;
  const settings = cards && !others.scenario ? view.settings : others;
  const restart = (): void =>
    startWith(engine.ask('view', { position: text, ply: 0 }), (start) => playFrom(start, seats));
  return (
    <div class="actions">
      <Button look="primary" label={t('review')} onClick={() => go(['review', item.id])} />
      <Button
        label={t('play.rematch')}
        onClick={() => startGame(game, { settings, seats: [...seats.slice(1), ...seats.slice(0, 1)] })}
      />
      <Button label={t(`play.again.${game}`)} onClick={restart} />
    </div>
  );
}

/** A game that goes on is passed on as it stands, to be played: with nothing that tells the draws still to come. */
function ShareGame({ item, view }: { item: GameItem; view: View }): JSX.Element {
  const text = withSeats(view.position, item.seats);
  if (view.over) return <Share name={view.game} destination="analysis" text={text} />;
  const note = t(`share.running.${view.game}`);
  return <Share name={view.game} destination="play" text={withoutKey(text, 'deal')} note={note} />;
}

export function Play({ item }: { item: GameItem }): JSX.Element {
  const session = useGameSession(item);
  const { view, whole, tree, play, undo, redo, resume, paused } = session;
  const unsent = useObserved(engine.lost) && item.pending.length > 0;
  const [shown, show] = useShownBoard(
    view,
    (player) => item.seats[player - 1] !== HUMAN || !!(view && standInFor(view, player)),
  );
  const [hinted, setHinted] = useState<string>();
  const wanted = play && item.pending.length === 0 && hinted === view?.position ? hinted : undefined;
  const hint = useAdvice(wanted ? { position: wanted, bot: 'best', time: HINT_SECONDS, top: HINTS } : undefined);
  const choice = useChoice(wanted);
  const toggleHint =
    view &&
    play &&
    ((): void => {
      setHinted(wanted ? undefined : view.position);
      choice.choose('');
      show(view.turn);
    });
  useKeys({ ArrowLeft: undo, ArrowRight: redo, h: toggleHint });
  if (!view) return <Waiting error={session.error} />;

  const names = namesOf(view, item.seats);
  const mover = standInFor(view, view.turn) ? t('player.standIn') : names[view.turn - 1];
  const last = view.history.at(-1);
  const advice = hint.advice?.moves;
  const suggestion = choice.move || advice?.[0]?.move;
  const toMove = mover === t('player.you') ? 'play.yourMove' : 'play.toMove';
  const status = view.over
    ? resultWords(view.score, names)
    : resignedWords(view.score, names) +
      t(unsent ? 'play.unsent' : session.botThinking ? 'play.thinking' : toMove, { name: mover });

  return (
    <Screen
      title={t(`game.${view.game}`)}
      shape={view.game === 'dots' || view.over ? 'square' : 'tall'}
      top={
        <>
          <Seats view={view} names={names} shown={shown} onShow={show} />
          <p class={`status${view.over ? ' over' : ''}${session.botThinking ? ' thinking' : ''}`} role="status">
            {last && <span class="unseen">{`${names[last.player - 1]}: ${moveWords(view.game, last.move)}. `}</span>}
            {status}
          </p>
          {view.over && <Again item={item} view={view} />}
        </>
      }
      stage={
        view.game === 'dots' ? (
          <DotsBoard
            view={view}
            pending={item.pending}
            onMove={play}
            values={advice}
            suggestion={suggestion}
            places={placesOf(advice, suggestion)}
          />
        ) : (
          <CascadiaTable
            view={view}
            names={names}
            shown={shown}
            onShow={show}
            onMove={play}
            pending={item.pending[0]}
            {...advised(advice, choice)}
          />
        )
      }
      tools={
        <>
          {resume ? (
            <Button look="tool" icon="play" label={t('play.fromHere')} onClick={resume} />
          ) : item.seats.includes(HUMAN) && !paused ? (
            <Button
              look="tool"
              icon="hint"
              label={t('play.hint')}
              shortcut="H"
              pressed={!!wanted}
              onClick={toggleHint}
            />
          ) : (
            <Button
              look="tool"
              icon={paused ? 'play' : 'pause'}
              label={t(paused ? 'play.resume' : 'play.pause')}
              onClick={() => session.setPaused(!paused)}
            />
          )}
          <Button look="tool" icon="undo" label={t('undo')} shortcut="←" onClick={undo} />
          <Button look="tool" icon="redo" label={t('redo')} shortcut="→" onClick={redo} />
          <Button look="tool" icon="analyse" label={t('analyse')} onClick={whole && (() => analyse(whole, tree))} />
          <ShareGame item={item} view={view} />
          <Resign
            players={session.mayResign}
            names={names}
            goesOn={view.players - (view.score.resigned?.length ?? 0) > 2}
            onResign={session.resign}
          />
        </>
      }
    >
      {wanted && (
        <Card title={t('play.hint')}>
          <AdviceList game={view.game} state={hint} rows={HINTS} chosen={suggestion} onChoose={choice.choose} />
        </Card>
      )}
      {view.game === 'cascadia' && view.players > 1 && !view.over && (
        <div class="boards card">
          {view.boards.map(({ tiles }, seat) => (
            <button key={seat} type="button" aria-pressed={seat + 1 === shown} onClick={() => show(seat + 1)}>
              <MiniBoard tiles={tiles} />
              <span>{t('board.of', { name: names[seat] })}</span>
            </button>
          ))}
        </div>
      )}
      {view.game === 'cascadia' && <ScoreSheet {...view} names={names} />}
      {view.game === 'dots' && whole?.history.length === 0 && <p class="card faint">{t('dots.rules')}</p>}
      <MoveList game={view.game} tree={tree} onGo={session.goTo} />
    </Screen>
  );
}
