import type { JSX } from 'preact';
import type { Settings } from '../../engine/protocol';
import { HUMAN } from '../../game/players';
import { t } from '../../i18n';
import { range } from '../../lists';
import { CreateButton, mayMakeRoom } from '../../rooms/create';

/** Offers to make a room of a sheet that is being set up. It takes a server, and more than one player. */
export function StartShared({ settings, players = 0 }: { settings: Settings; players?: number }): JSX.Element | null {
  if (import.meta.env.MODE === 'site' || players < 2) return null;
  if (!mayMakeRoom()) return <p class="faint">{t('shared.hostOnly')}</p>;
  const seats = range(players).map(() => HUMAN);
  return (
    <>
      <p class="faint">{t('shared.help')}</p>
      <CreateButton label={t('shared.start')} setup={{ kind: 'sheet', game: 'cascadia', seats, settings }} />
    </>
  );
}
