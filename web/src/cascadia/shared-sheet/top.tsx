import type { JSX } from 'preact';
import { useOverdue } from '../../engine/hooks';
import { Players } from '../../game/players';
import { totalsOf } from '../../game/result';
import { listed, t } from '../../i18n';
import { useObserved } from '../../observable';
import { LinkState } from '../../rooms/link-state';
import { boardOf, isFilled } from '../entry/entry';
import { finalWords, type Remark, remarksOn } from '../entry/remarks';
import { TableStatus } from '../entry/status';
import { hasCorridorsAlone } from '../result';
import type { SheetState } from './state';

export const SETTINGS_ID = 'shared-settings';

/** Why the totals lack something that was entered on this phone. A wait counts only once it is `overdue`. */
function ownRemarks({ ownBoards, names }: SheetState, overdue: boolean): Remark[] {
  return ownBoards.flatMap(({ seat, state, reason, keep, drop }): Remark[] => {
    const name = names[seat - 1];
    if (state === 'refused') return [{ text: t('shared.refused', { name, reason }) }];
    if (state === 'unsent') return overdue ? [{ text: t('shared.unsent', { name }) }] : [];
    if (state === 'stored') return [];
    return [
      { text: t('shared.conflict', { name }), action: { label: t('shared.conflict.keep'), run: keep } },
      { text: t('shared.conflict.other'), action: { label: t('shared.conflict.drop'), run: drop } },
    ];
  });
}

/** The totals, and the winner or who is still missing, with any doubt beside it. */
export function Top(state: SheetState): JSX.Element {
  const { connection, entry, names, player, own, view, answer, change, show } = state;
  const overdue = useOverdue(useObserved(connection.link) !== 'online');
  const missing = names.filter((_, index) => !isFilled(boardOf(entry, index + 1)));
  const askSetup = (): void => document.getElementById(SETTINGS_ID)?.scrollIntoView();
  const context = { entry, names, player, readOnly: !own, change, show, askSetup };
  const remarks = [
    ...ownRemarks(state, overdue),
    ...state.doubts.map((text) => ({ text, pressing: true })),
    ...remarksOn(view, false, context),
  ];
  const result = answer?.score.settled ? finalWords(answer, names) : undefined;
  const totals = totalsOf(view?.score, names.length).map((total, index) =>
    view && hasCorridorsAlone(view.score, index + 1) ? '–' : total,
  );
  // The line is there from the start, so that the board below stands still when the bonuses come.
  const bonuses = names.map((_, index) => {
    const scored = view?.score.players.find(({ seat }) => seat === index + 1);
    return t('shared.bonus', { points: !scored || scored.unknown?.includes('bonus') ? '–' : scored.bonus });
  });
  return (
    <div class="entry-top">
      <Players names={names} figures={totals} notes={bonuses} shown={player} onShow={show} />
      <TableStatus
        headline={
          result ?? (missing.length > 0 ? t('shared.missing', { names: listed(missing) }) : t('sheet.notFinal'))
        }
        final={!!result}
        remarks={remarks}
      />
      <LinkState connection={connection} />
    </div>
  );
}
