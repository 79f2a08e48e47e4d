import type { JSX } from 'preact';
import { useOverdue } from '../engine/hooks';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { Problem } from '../ui/controls';
import type { RoomConnection } from './connection';

/** What is wrong with the server, if anything. A loss that is mended at once goes unmentioned. */
export function useTrouble(connection: RoomConnection): 'away' | 'unstored' | undefined {
  const state = useObserved(connection.link);
  const trouble = state === 'away' || state === 'unstored' ? state : undefined;
  return useOverdue(!!trouble) ? trouble : undefined;
}

/** Says so while the server is out of reach or cannot save. */
export function LinkState({ connection }: { connection: RoomConnection }): JSX.Element | null {
  const trouble = useTrouble(connection);
  return trouble ? <Problem>{t(`room.${trouble}`)}</Problem> : null;
}
