import type { JSX } from 'preact';
import { gameOf } from '../game/adapter';
import { t } from '../i18n';
import { Button, Card } from '../ui/controls';
import { Page } from '../ui/screen';
import type { RoomProps } from './connection';
import { Invite } from './invite';
import { LinkState } from './link-state';
import { roomWords } from './people';
import { Proposal, proposer } from './proposal';
import { SeatPicker } from './seat-picker';
import { isFree } from './seats';

/** A game's room while a seat is free. */
export function Lobby(props: RoomProps): JSX.Element {
  const { room, you, view } = props.event;
  const game = gameOf(view);
  const seated = you.seats.length > 0;
  const botFor = (seat: number): JSX.Element | false =>
    seated &&
    isFree(room.seats[seat - 1] ?? {}) && <Button label={t('room.addBot')} onClick={proposer(props, 'bot', seat)} />;
  return (
    <Page title={t(game.words.title)}>
      <p class="faint">{[game.settingsWords(view.settings), roomWords(room)].filter(Boolean).join(' · ')}</p>
      <LinkState connection={props.connection} />
      <Proposal {...props} />
      <Card title={t('setup.seats')}>
        <p role="status">{t(seated ? 'room.lobby.seated' : 'room.lobby.unseated')}</p>
        <SeatPicker {...props} extra={botFor} />
      </Card>
      <Card title={t('room.invite')}>
        <Invite {...props} />
      </Card>
    </Page>
  );
}
