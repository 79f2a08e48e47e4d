import type { JSX } from 'preact';
import type { RoomEvent } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { useHint } from '../game/hint';
import { useLookBack } from '../game/look-back';
import { MoveList } from '../game/moves';
import { Resign } from '../game/resign';
import { OUT_OF_TIME, resignedWords, resultWords } from '../game/result';
import { Seats } from '../game/seats';
import { useShownBoard } from '../game/shown';
import { Status, turnWords } from '../game/status';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { go } from '../router';
import { items } from '../storage/items';
import { Button } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { showError } from '../ui/notice';
import { Screen } from '../ui/screen';
import type { RoomProps } from './connection';
import { keepShownGame, savedId } from './finished';
import { InviteButton } from './invite';
import { LinkState, useTrouble } from './link-state';
import { Absences, roomWords, SeatNote } from './people';
import { Proposal, proposer } from './proposal';
import { playedSeat, shownNames } from './seats';
import { useTaps } from './taps';

function Afterwards(props: RoomProps): JSX.Element {
  const { event } = props;
  const { room, you, view } = event;
  const saved = useObserved(items).has(savedId(room.code, room.round));
  return (
    <div class="actions">
      <Button
        look="primary"
        label={t('review')}
        onClick={view.history.length > 0 && (() => go(['review', keepShownGame(event)]))}
      />
      {you.seats.length > 0 && <Button label={t('play.rematch')} onClick={proposer(props, 'rematch')} />}
      {(!saved || you.seats.length === 0) && (
        <Button
          icon={saved ? 'check' : undefined}
          label={t(saved ? 'room.kept' : 'room.keep')}
          onClick={!saved && (() => keepShownGame(event))}
        />
      )}
    </div>
  );
}

function statusWords({ room, you, view }: RoomEvent, names: string[]): string {
  // The file tells a time-out from a resignation only where it ends the game.
  const resigned = view.score.resigned?.map((left) =>
    room.seats[left.player - 1]?.milliseconds === 0 ? { ...left, cause: OUT_OF_TIME } : left,
  );
  const score = { ...view.score, resigned };
  if (view.over) return resultWords({ ...view, score }, names);
  const mover = room.seats[view.turn - 1];
  const name = mover?.stand_in ? t('player.standIn') : names[view.turn - 1];
  const hinted = room.hinted && t(you.seats.includes(view.turn) ? 'room.hinted.you' : 'room.hinted', { name });
  const turn = mover?.bot || mover?.stand_in ? t('play.thinking', { name }) : turnWords(name);
  return resignedWords(score, names) + (hinted || turn);
}

/** A game that goes on or is over, for a player or a watcher. The server's state is what is drawn. */
export function RoomGame(props: RoomProps): JSX.Element {
  const { connection, event } = props;
  const { room, you, view: live } = event;
  const game = gameOf(live);
  const seat = live.over ? undefined : playedSeat(event);
  const { earlier, goTo } = useLookBack(live);
  const view = earlier ?? live;
  const ply = view.history.length;
  const taps = useTaps(props);
  const [pending, play] = earlier ? [[]] : [taps.pending, taps.play];
  const [shown, onShow] = useShownBoard(view, (player) => player !== seat);
  const hint = useHint(view, room.hints && pending.length === 0 ? play : undefined, onShow, {
    given: room.hinted,
    ask: () => void connection.ask('hint', { number: room.number }).catch(showError),
  });
  const { preview } = hint;
  useKeys({
    ArrowLeft: ply > 0 && (() => goTo(ply - 1)),
    ArrowRight: earlier && (() => goTo(ply + 1)),
    h: hint.toggle,
    ...preview?.keys,
  });
  const trouble = useTrouble(connection);

  const names = shownNames(event);
  const seating = { view, names, shown, onShow, ...preview?.board };
  const hasMoved = live.history.some(({ player }) => player === seat);
  const status = (): string => {
    if (earlier) return t('room.earlier', { ply, total: live.history.length });
    if (live.over || !trouble) return statusWords(event, names);
    if (pending.length > 0) return t('room.unsent');
    return trouble === 'away' ? t('room.reconnecting') : statusWords(event, names);
  };
  const awaited = room.proposal?.awaiting.some((voter) => you.seats.includes(voter)) && t('room.proposal');
  const call = awaited || (taps.play && t('play.yourMove'));
  const title = t(game.words.title);
  const alerts = (
    <>
      <LinkState connection={connection} />
      <Proposal {...props} />
      <Absences {...props} />
    </>
  );
  // Where one tap plays a move, nothing may push the board from under a finger.
  const alertsFirst = game.confirmsMoves || live.over;

  return (
    <Screen
      title={call ? `● ${call} · ${title}` : title}
      shape={live.over ? 'square' : game.shape}
      answers={hint.open}
      top={
        <>
          <Seats
            {...seating}
            notes={names.map((_, index) => (
              <SeatNote key={index} {...props} seat={index + 1} />
            ))}
          />
          <Status view={view} names={names} quiet={!!preview} look={play && !trouble ? 'own' : undefined}>
            {preview?.status ?? status()}
          </Status>
          {alertsFirst && alerts}
          <game.Goals {...seating} />
          {live.over && <Afterwards {...props} />}
        </>
      }
      stage={
        <game.Board
          {...seating}
          {...(!preview && { onMove: play, ...hint.board })}
          pending={pending}
          owner={earlier ? undefined : you.seats[0]}
          readOnly={you.seats.length === 0}
        />
      }
      tools={
        preview?.tools ?? (
          <>
            {earlier && <Button look="tool" icon="last" label={t('room.latest')} onClick={() => goTo(Infinity)} />}
            {seat && room.hints && hint.button}
            {seat && (
              <Button
                look="tool"
                icon="undo"
                label={t('room.takeback')}
                onClick={hasMoved && taps.pending.length === 0 && proposer(props, 'takeback')}
              />
            )}
            <InviteButton {...props} />
            {seat && (
              <Resign
                players={[seat]}
                names={names}
                goesOn={live.players - (live.score.resigned?.length ?? 0) > 2}
                onResign={() => void connection.ask('resign', { round: room.round }).catch(showError)}
              />
            )}
          </>
        )
      }
    >
      {!alertsFirst && alerts}
      {hint.panel}
      <p class="faint room-words">
        {[you.seats.length === 0 && t('room.watching'), roomWords(room)].filter(Boolean).join(' · ')}
      </p>
      <game.PlayPanel {...seating} begun={live.history.length > 0} />
      <game.ScoreSheet {...seating} />
      <MoveList
        game={game}
        view={view}
        tree={{ lines: [{ text: live.position, moves: live.history, from: 0 }], line: 0, ply }}
        onGo={(_, target) => goTo(target)}
      />
    </Screen>
  );
}
