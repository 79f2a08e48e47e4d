import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { View } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { useLookBack } from '../game/look-back';
import { MoveList } from '../game/moves';
import { Open } from '../game/open';
import { Resign } from '../game/resign';
import { resignedWords, resultWords } from '../game/result';
import { Seats } from '../game/seats';
import { Share } from '../game/share';
import { Status } from '../game/status';
import { recordOf, treeOf } from '../game/tree';
import { t } from '../i18n';
import { go } from '../router';
import { chooseSeat, chosenSeat } from '../storage/progress';
import { useTask } from '../task';
import { Button } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { Screen, Waiting } from '../ui/screen';
import { ignoreSecondTap } from '../ui/second-tap';
import { type CorrespondenceItem, shownNames } from './item';
import { SendDialog } from './send';
import { type Session, useSession } from './session';
import { startRematch } from './start';

function statusOf(item: CorrespondenceItem, { finished, standInThinks, commit }: Session, view: View): string {
  const names = shownNames(item);
  if (finished) return resultWords(view, names);
  if (view.over) return t('byLink.status.last');
  const resigned = resignedWords(view.score, names);
  if (standInThinks) return resigned + t('play.thinking', { name: t('player.standIn') });
  if (!commit) return resigned + t('play.yourMove');
  if (view.history.length > item.firm) return resigned + t('byLink.status.ready');
  return resigned + t(item.unsent ? 'byLink.status.unsent' : 'byLink.status.waiting', { name: names[view.turn - 1] });
}

function Again({ item, view }: { item: CorrespondenceItem; view: View }): JSX.Element {
  return (
    <div class="actions">
      <Button look="primary" label={t('review')} onClick={() => go(['review', item.id])} />
      <Button label={t('play.rematch')} onClick={() => startRematch(item, view)} />
    </div>
  );
}

/** A game that is played by links. Until it is over there is no hint, analysis or file, which would tell its secrets. */
export function CorrespondenceScreen({ item }: { item: CorrespondenceItem }): JSX.Element {
  const game = gameOf(item);
  const session = useSession(item);
  const { view: last, finished, commit, resign } = session;
  const [shown, onShow] = useState(item.seat);
  const [sending, setSending] = useState(false);
  const { earlier, goTo } = useLookBack(last);
  const undo = earlier ? undefined : session.undo;
  useKeys({ ArrowLeft: undo });
  // The review and the progress page need not ask who the user was.
  useTask(finished && chosenSeat(item.id) === undefined ? item.id : undefined, () => chooseSeat(item.id, item.seat));
  // A stand-in's move may hand the turn straight back, and a link in another tab may bring the next one.
  if (sending && session.play) setSending(false);
  if (!last) return <Waiting error={session.error} />;

  const view = earlier ?? last;
  const names = shownNames(item);
  const seating = { view, names, shown, onShow };
  const send = (): void => {
    ignoreSecondTap();
    commit?.();
    setSending(true);
  };
  const sendLabel = t(last.over ? 'byLink.sendResult' : 'byLink.send');
  return (
    <Screen
      title={t(game.words.title)}
      shape={finished ? 'square' : game.shape}
      top={
        <>
          <Seats {...seating} />
          <Status view={view} names={names} quiet={!!earlier} look={session.play && !earlier ? 'own' : undefined}>
            {earlier
              ? t('room.earlier', { ply: earlier.history.length, total: last.history.length })
              : statusOf(item, session, last)}
          </Status>
          <game.Goals {...seating} />
          {finished && !item.unsent && <Again item={item} view={last} />}
        </>
      }
      stage={
        <game.Board {...seating} owner={item.seat} {...(!earlier && { onMove: session.play, pending: item.pending })} />
      }
      tools={
        <>
          {finished ? (
            <Share name={item.game} destination="analysis" text={last.position} exports={game.exportsOf(last)} />
          ) : (
            <Button look="tool" icon="undo" label={t('undo')} shortcut="←" onClick={undo} />
          )}
          {earlier ? (
            <Button look="primary" icon="last" label={t('room.latest')} onClick={() => goTo(Infinity)} />
          ) : commit && item.unsent ? (
            <Button look="primary" icon="share" label={sendLabel} onClick={send} />
          ) : (
            <Button look="tool" icon="share" label={commit ? t('byLink.again') : sendLabel} onClick={commit && send} />
          )}
          <Open look="tool" example={t('byLink.paste')} />
          {!finished && (
            <Resign
              players={resign ? [item.seat] : []}
              names={names}
              goesOn={last.players - (last.score.resigned?.length ?? 0) > 2}
              onResign={() => resign?.()}
            />
          )}
          {sending && <SendDialog item={item} ready={session.hasLink} onClose={() => setSending(false)} />}
        </>
      }
    >
      <game.PlayPanel {...seating} begun={last.history.length > 0} />
      <game.ScoreSheet {...seating} />
      <MoveList
        game={game}
        view={view}
        tree={{ ...treeOf(recordOf(last)), ply: view.history.length }}
        onGo={(_, to) => goTo(to)}
      />
      {!finished && <p class="faint">{t('byLink.rules', { name: names[item.seat - 1] })}</p>}
    </Screen>
  );
}
