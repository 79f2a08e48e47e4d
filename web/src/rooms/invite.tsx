import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { Button, Dialog, Problem } from '../ui/controls';
import { Copyable } from '../ui/copyable';
import { QrCode } from '../ui/qr';
import type { RoomProps } from './connection';

/** The room's link, to copy, send or scan. A player also finds the link of their own seat here. */
export function Invite({ connection, event: { room, you } }: RoomProps): JSX.Element {
  const { link, reach } = room;
  const seatLink = `${link}/${connection.key}`;
  const local = reach === 'computer';
  // It fails when the user closes the list of apps, which is no fault.
  const send = (): void => void navigator.share({ url: link }).catch(() => undefined);
  return (
    <div class="stack tight">
      {local ? <Problem>{t('room.reach.computer')}</Problem> : <p class="faint">{t(`room.reach.${reach}`)}</p>}
      {!local && <QrCode text={link} label={t('room.qr')} />}
      <Copyable label={t('share.link')} text={link} rows={1} />
      {!local && 'share' in navigator && <Button icon="share" label={t('room.send')} onClick={send} />}
      {you.seats.length > 0 && (
        <details>
          <summary>{t('room.seatLink')}</summary>
          <div class="stack tight">
            <p class="faint">{t('room.seatLink.help')}</p>
            {!local && <QrCode text={seatLink} label={t('room.seatLink')} />}
            <Copyable label={t('room.seatLink.copy')} text={seatLink} rows={1} />
          </div>
        </details>
      )}
    </div>
  );
}

export function InviteButton({ look = 'tool', ...props }: RoomProps & { look?: 'tool' | 'plain' }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look={look} icon="people" label={t('room.invite')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('room.invite')} onClose={() => setOpen(false)}>
          <Invite {...props} />
        </Dialog>
      )}
    </>
  );
}
