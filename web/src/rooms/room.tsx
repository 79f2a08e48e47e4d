import type { JSX } from 'preact';
import type { EngineError } from '../engine/client';
import { gameOf } from '../game/adapter';
import { openText } from '../game/start';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { go } from '../router';
import { useTask } from '../task';
import { Button, Problem } from '../ui/controls';
import { showError } from '../ui/notice';
import { Page, Waiting } from '../ui/screen';
import { type RoomProps, useConnection } from './connection';
import { useFinishedGames } from './finished';
import { RoomGame } from './game';
import { keepKey, keyOf, noteSeated, secretIn, wasSeated } from './keys';
import { LinkState } from './link-state';
import { knownRooms, useListing } from './listing';
import { Lobby } from './lobby';
import { useDeclined } from './proposal';

function Joined(props: RoomProps): JSX.Element {
  const { room, you, view } = props.event;
  const seated = you.seats.length > 0;
  useTask(String(seated), () => noteSeated(room.code, seated));
  useListing(props.event);
  useFinishedGames(props);
  useDeclined(props.event);
  const { SharedSheet } = gameOf(view);
  if (room.kind === 'sheet')
    return SharedSheet ? <SharedSheet {...props} /> : <Waiting error={t('error.noBoard', { game: room.game })} />;
  return room.phase === 'waiting' ? <Lobby {...props} /> : <RoomGame {...props} />;
}

/** What this device last saw of a room that is gone can still be opened. */
function Refused({ code, refusal }: { code: string; refusal: EngineError }): JSX.Element {
  const gone = refusal.code === 'room.unknown';
  const known = useObserved(knownRooms).get(code);
  const text = gone && !known?.waiting && known?.text;
  return (
    <Page title={t('room')}>
      <Problem>{gone ? t('room.gone') : refusal.message}</Problem>
      {text && (
        <Button
          look="primary"
          label={t('room.lastSeen')}
          onClick={() => void openText(text, known.kind === 'game' ? 'analysis' : undefined).catch(showError)}
        />
      )}
      {!gone && <Button look="primary" label={t('room.retry')} onClick={() => location.reload()} />}
      <Button label={t('library')} onClick={() => go(['games'])} />
    </Page>
  );
}

function Connected({ code }: { code: string }): JSX.Element {
  const connection = useConnection(code);
  const event = useObserved(connection.event);
  const refusal = useObserved(connection.refusal);
  if (refusal) return <Refused code={code} refusal={refusal} />;
  if (event) return <Joined connection={connection} event={event} />;
  return (
    <Page title={t('room')}>
      <p role="status" class="thinking">
        {t('room.joining')}
      </p>
      <LinkState connection={connection} />
    </Page>
  );
}

/** Takes the key of a seat's link, and then takes it out of the address. It asks before it gives up another seat. */
function SeatArrival({ code, seatKey }: { code: string; seatKey: string }): JSX.Element | null {
  const enter = (): void => go(['room', code], { replace: true });
  const take = (): void => {
    keepKey(code, seatKey);
    enter();
  };
  const clashes = wasSeated(code) && keyOf(code) !== seatKey;
  useTask(clashes ? undefined : seatKey, take);
  if (!clashes) return null;
  return (
    <Page title={t('room')}>
      <p>{t('room.clash')}</p>
      <Button look="primary" label={t('room.clash.keep')} onClick={enter} />
      <Button label={t('room.clash.take')} onClick={take} />
    </Page>
  );
}

/** The route is `room/CODE`, and a seat's link has `/KEY` after that. */
export function Room({ parts: [codePart = '', keyPart] }: { parts: string[] }): JSX.Element {
  const code = secretIn(codePart);
  const key = keyPart && secretIn(keyPart);
  if (!code || (keyPart && !key)) return <Waiting error={t('room.cut')} />;
  return key ? <SeatArrival code={code} seatKey={key} /> : <Connected code={code} />;
}
