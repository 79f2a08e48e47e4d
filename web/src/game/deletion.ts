import { t } from '../i18n';
import { announce, type Notice, notice } from '../ui/notice';

let last: { notice?: Notice; restorers: (() => void)[] } = { restorers: [] };

/** Offers to undo a deletion, together with those whose offer it replaces: a double tap must not lose the first. */
export function announceDeletion(restore: () => void): void {
  const restorers = [restore, ...(notice.value && notice.value === last.notice ? last.restorers : [])];
  announce(t(restorers.length > 1 ? 'deleted.several' : 'deleted', { count: restorers.length }), {
    label: t('undo'),
    run: () => restorers.forEach((each) => each()),
  });
  last = { notice: notice.value, restorers };
}
