import type { JSX } from 'preact';
import { engine } from '../engine';
import type { View } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { useHint } from '../game/hint';
import { MoveList } from '../game/moves';
import { HUMAN } from '../game/players';
import { withoutKey, withSeats } from '../game/record';
import { Resign } from '../game/resign';
import { namesOf, resignedWords, resultWords, standInFor } from '../game/result';
import { Seats } from '../game/seats';
import { Share } from '../game/share';
import { useShownBoard } from '../game/shown';
import { seatOf, useGameSession } from '../game/session';
import { analyse, playFrom, startGame, startWith } from '../game/start';
import { Status, turnWords } from '../game/status';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { go } from '../router';
import type { GameItem } from '../storage/items';
import { Button } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { Screen, Waiting } from '../ui/screen';

function Again({ item, view }: { item: GameItem; view: View }): JSX.Element {
  const { seats, text } = item;
  const game = gameOf(item);
  const settings = game.rematchSettings(view.settings);
  const rematch = (): void =>
    item.names
      ? go(['friend', game.name])
      : startGame(game, { settings, seats: [...seats.slice(1), ...seats.slice(0, 1)] });
  const restart = (): void =>
    startWith(engine.ask('view', { position: text, ply: 0 }), (start) => playFrom(start, seats));
  return (
    <div class="actions">
      <Button look="primary" label={t('review')} onClick={() => go(['review', item.id])} />
      <Button label={t('play.rematch')} onClick={rematch} />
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
  const hint = useHint(view, item.pending.length === 0 ? play : undefined, onShow);
  const { preview } = hint;
  useKeys({ ArrowLeft: undo, ArrowRight: redo, h: hint.toggle, ...preview?.keys });
  if (!view) return <Waiting error={session.error} />;

  const names = namesOf(view, item.seats, item.names);
  const mover = standInFor(view, view.turn) ? t('player.standIn') : names[view.turn - 1];
  const seating = { view, names, shown, onShow, ...preview?.board };
  const turn = session.botThinking ? t('play.thinking', { name: mover }) : turnWords(mover);
  const status = view.over
    ? resultWords(view, names)
    : resignedWords(view.score, names) + (unsent ? t('play.unsent') : turn);

  return (
    <Screen
      title={t(game.words.title)}
      shape={view.over ? 'square' : game.shape}
      answers={hint.open}
      top={
        <>
          <Seats {...seating} />
          <Status view={view} names={names} quiet={!!preview} look={session.botThinking ? 'thinking' : undefined}>
            {preview?.status ?? status}
          </Status>
          <game.Goals {...seating} />
          {view.over && <Again item={item} view={view} />}
        </>
      }
      stage={<game.Board {...seating} {...(!preview && { onMove: play, ...hint.board })} pending={item.pending} />}
      tools={
        preview?.tools ?? (
          <>
            {resume ? (
              <Button look="tool" icon="play" label={t('play.fromHere')} onClick={resume} />
            ) : item.seats.includes(HUMAN) && !paused ? (
              hint.button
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
      {hint.panel}
      <game.PlayPanel {...seating} begun={whole?.history.length !== 0} />
      <game.ScoreSheet {...seating} />
      <MoveList game={game} view={view} tree={tree} onGo={session.goTo} />
    </Screen>
  );
}
