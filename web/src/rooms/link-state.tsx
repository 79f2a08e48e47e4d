import type { JSX } from 'preact';
import { useOverdue } from '../engine/hooks';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { Problem } from '../ui/controls';
import type { RoomConnection } from './connection';

/** Says so while the server is out of reach or cannot save. A loss that is mended at once goes unmentioned. */
export function LinkState({ connection }: { connection: RoomConnection }): JSX.Element | null {
  const state = useObserved(connection.link);
  const troubled = useOverdue(state === 'away' || state === 'unstored');
  return troubled ? <Problem>{t(state === 'unstored' ? 'room.unstored' : 'room.away')}</Problem> : null;
}
