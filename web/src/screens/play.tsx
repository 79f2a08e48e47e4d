import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../engine';
import { useAdvice } from '../engine/hooks';
import type { View } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { AdviceList } from '../game/advice';
import { useContinuation } from '../game/continuation';
import { MoveList } from '../game/moves';
import { HUMAN } from '../game/players';
import { questionProps, toldOf, useQuestion } from '../game/question';
import { withoutKey, withSeats } from '../game/record';
import { Resign } from '../game/resign';
import { namesOf, resignedWords, resultWords, standInFor } from '../game/result';
import { Seats } from '../game/seats';
import { Share } from '../game/share';
import { useShownBoard } from '../game/shown';
import { seatOf, useGameSession } from '../game/session';
import { analyse, playFrom, startGame, startWith } from '../game/start';
import { Verdict } from '../game/verdict';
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
  const { seats, text } = item;
  const game = gameOf(item);
  const settings = game.rematchSettings(view.settings);
  const restart = (): void =>
    startWith(engine.ask('view', { position: text, ply: 0 }), (start) => playFrom(start, seats));
  return (
    <div class="actions">
      <Button look="primary" label={t('review')} onClick={() => go(['review', item.id])} />
      <Button
        label={t('play.rematch')}
        onClick={() => startGame(game, { settings, seats: [...seats.slice(1), ...seats.slice(0, 1)] })}
      />
      <Button label={t(game.words.replay)} onClick={restart} />
    </div>
  );
}

/** A game that goes on is passed on as it stands, to be played: with nothing that tells the draws still to come. */
function ShareGame({ item, view }: { item: GameItem; view: View }): JSX.Element {
  const text = withSeats(view.position, item.seats);
  const shared = { name: view.game, exports: gameOf(view).exportsOf(view) };
  if (view.over) return <Share {...shared} destination="analysis" text={text} />;
  const note = t(gameOf(view).words.sharing);
  return <Share {...shared} destination="play" text={withoutKey(text, 'deal')} note={note} />;
}

export function Play({ item }: { item: GameItem }): JSX.Element {
  const game = gameOf(item);
  const session = useGameSession(item);
  const { view, whole, tree, play, undo, redo, resume, paused } = session;
  const unsent = useObserved(engine.lost) && item.pending.length > 0;
  const [shown, onShow] = useShownBoard(view, (player) => !view || seatOf(item, view, player) !== HUMAN);
  const [hinted, setHinted] = useState<string>();
  const wanted = play && item.pending.length === 0 && hinted === view?.position ? hinted : undefined;
  const question = useQuestion(wanted);
  const { choice, moves } = question;
  const hint = useAdvice(
    wanted ? { command: 'advise', position: wanted, bot: 'best', time: HINT_SECONDS, top: HINTS, moves } : undefined,
  );
  const continuation = useContinuation(wanted ? view : undefined, toldOf(hint.advice, choice), String(choice.count));
  const { preview } = continuation;
  const toggleHint =
    view &&
    play &&
    ((): void => {
      setHinted(wanted ? undefined : view.position);
      choice.choose();
      onShow(view.turn);
    });
  useKeys({ ArrowLeft: undo, ArrowRight: redo, h: toggleHint, ...preview?.keys });
  if (!view) return <Waiting error={session.error} />;

  const names = namesOf(view, item.seats);
  const mover = standInFor(view, view.turn) ? t('player.standIn') : names[view.turn - 1];
  const last = view.history.at(-1);
  const seating = { view, names, shown, onShow, ...preview?.board };
  const advised = wanted ? questionProps(game, hint.advice, question, play) : { onMove: play, attempt: choice.count };
  const toMove = mover === t('player.you') ? 'play.yourMove' : 'play.toMove';
  const status = view.over
    ? resultWords(view, names)
    : resignedWords(view.score, names) +
      t(unsent ? 'play.unsent' : session.botThinking ? 'play.thinking' : toMove, { name: mover });

  return (
    <Screen
      title={t(game.words.title)}
      shape={view.over ? 'square' : game.shape}
      answers={!!wanted}
      top={
        <>
          <Seats {...seating} />
          <p class={`status${view.over ? ' over' : ''}${session.botThinking ? ' thinking' : ''}`} role="status">
            {last && !preview && (
              <span class="unseen">
                {t('play.played', { name: names[last.player - 1], move: game.moveWords(last, view) })}{' '}
              </span>
            )}
            {preview?.status ?? status}
          </p>
          <game.Goals {...seating} />
          {view.over && <Again item={item} view={view} />}
        </>
      }
      stage={<game.Board {...seating} {...(!preview && advised)} pending={item.pending} />}
      tools={
        preview?.tools ?? (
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
        )
      }
    >
      {wanted && (
        <Verdict
          view={view}
          state={hint}
          question={question}
          continuation={continuation}
          title={t('play.hint')}
          onPlay={play}
        />
      )}
      {wanted && (
        <Card title={t('advice')}>
          <AdviceList
            view={view}
            state={hint}
            rows={HINTS}
            chosen={advised.suggestion}
            onChoose={choice.choose}
            terse
          />
        </Card>
      )}
      <game.PlayPanel {...seating} begun={whole?.history.length !== 0} />
      <game.ScoreSheet {...seating} />
      <MoveList game={game} view={view} tree={tree} onGo={session.goTo} />
    </Screen>
  );
}
