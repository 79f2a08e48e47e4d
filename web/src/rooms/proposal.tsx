import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { RoomEvent } from '../engine/protocol';
import { listed, t } from '../i18n';
import { useTask } from '../task';
import { Button } from '../ui/controls';
import { announce, showError } from '../ui/notice';
import { ignoreSecondTap } from '../ui/second-tap';
import type { RoomKeys, RoomProps } from './connection';
import { seatName } from './seats';

/** False while another proposal is open. */
export function proposer(
  { connection, event: { room } }: RoomProps,
  kind: RoomKeys<'propose'>['kind'],
  seat?: number,
): (() => void) | false {
  if (room.proposal) return false;
  return () => {
    ignoreSecondTap();
    connection.ask('propose', { kind, seat, number: room.number }).catch(showError);
  };
}

/** Tells the user when their proposal has gone and nothing has come of it. */
export function useDeclined({ room, you }: RoomEvent): void {
  const { proposal, number, seats } = room;
  const bots = seats.filter(({ bot, stand_in: replaced }) => bot || replaced).length;
  const standing = `${number} ${bots} ${room.phase}`;
  const open = useRef<string>();
  useTask(`${proposal?.id} ${number}`, () => {
    if (!proposal && open.current === standing) announce(t('room.declined'));
    open.current = proposal && you.seats.includes(proposal.from) ? standing : undefined;
  });
}

/** The open proposal, with the answers that the user can give. */
export function Proposal({ connection, event: { room, you } }: RoomProps): JSX.Element | null {
  if (!room.proposal) return null;
  const { id, kind, from, seat, awaiting } = room.proposal;
  const vote = (agree: boolean) => (): void => {
    ignoreSecondTap();
    connection.ask('vote', { proposal: id, agree }).catch(showError);
  };
  const own = you.seats.includes(from);
  const asked = awaiting.some((voter) => you.seats.includes(voter));
  const values = { name: seatName(room, from), seat: seat && seatName(room, seat) };
  return (
    <section class="card proposal" aria-label={t('room.proposal')}>
      <p role="alert">
        {t(`room.${own ? 'asked' : 'asks'}.${kind}`, values)}{' '}
        {!asked && t('room.awaiting', { names: listed(awaiting.map((voter) => seatName(room, voter))) })}
      </p>
      {asked && (
        <div class="actions">
          <Button look="primary" label={t('room.agree')} onClick={vote(true)} />
          <Button label={t('room.refuse')} onClick={vote(false)} />
        </div>
      )}
      {own && <Button label={t('room.withdraw')} onClick={vote(false)} />}
    </section>
  );
}
