import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../engine';
import { formatDate, t } from '../i18n';
import { useObserved } from '../observable';
import { href } from '../router';
import { backupText } from '../storage/backup';
import { download } from '../storage/files';
import {
  type AnalysisItem,
  type GameItem,
  type Item,
  items,
  putItem,
  removeItem,
  storageKeyOf,
} from '../storage/items';
import { removeReviews } from '../storage/reviews';
import { Button, Dialog } from '../ui/controls';
import { Icon } from '../ui/icons';
import { showError } from '../ui/notice';
import { canShow, type Description, gameOf, isBlank, itemTypeOf } from './adapter';
import { announceDeletion } from './deletion';
import { personName, playerName } from './players';
import { withSeats } from './record';
import { lineOf } from './tree';
import { analysisText, gameText } from './tree-file';

function describeGame(item: GameItem): Description {
  const { variant, totals, over, result } = item.summary;
  const scores = totals
    .map((total, seat) => `${playerName(seat + 1, personName(item.names?.[seat]), item.seats)} ${total}`)
    .join(', ');
  const state = result
    ? t('library.rewound', { totals: result.join('–') })
    : t(over ? 'library.over' : 'library.going');
  return {
    game: item.game,
    icon: over || result ? 'flag' : 'play',
    title: [t(gameOf(item).words.title), variant.replace('x', '×')].filter(Boolean).join(' · '),
    detail: `${scores} · ${state}`,
    text: () => gameText(withSeats(item.text, item.seats), item.variations),
  };
}

function describeAnalysis(item: AnalysisItem): Description {
  const { tree } = item;
  const variations = tree.lines.length > 1 ? ` · ${t('library.variations', { count: tree.lines.length - 1 })}` : '';
  return {
    game: item.game,
    icon: 'analyse',
    title: `${t('analysis')}: ${t(gameOf(item).words.title)}`,
    detail: t('library.moves', { count: lineOf(tree, 0).moves.length }) + variations,
    text: () => analysisText(tree),
  };
}

const describe = (item: Item): Description =>
  itemTypeOf(item)?.describe(item) ??
  (item.kind === 'play' ? describeGame(item) : describeAnalysis(item as AnalysisItem));

/** False for an item that makes no file yet. While no engine can write its file, it is downloaded as a backup. */
export function downloaderOf(item: Item): (() => void) | false {
  const { game, text } = describe(item);
  if (!text) return false;
  return () => {
    const file = text();
    if (typeof file === 'string') download(game, file);
    else if (engine.lost.value) download('kibitzer-backup', backupText([storageKeyOf(item)]), 'json');
    else file.then((written) => download(game, written), showError);
  };
}

/** Newest first, without those in which nothing was entered. */
export function useSaved(): Item[] {
  return [...useObserved(items).values()]
    .filter((item) => canShow(item) && !isBlank(item))
    .sort((a, b) => b.updated - a.updated);
}

function Delete({ item }: { item: Item }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const remove = (): void => {
    removeItem(item);
    const restoreReviews = removeReviews(item);
    announceDeletion(() => {
      putItem(item);
      restoreReviews();
    });
  };
  const { title, detail } = describe(item);
  return (
    <>
      <Button look="bare" icon="trash" label={t('delete')} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={t('library.delete')} onClose={close}>
          <p>{`${title} · ${detail}`}</p>
          <Button icon="trash" label={t('library.delete.yes')} onClick={remove} />
          <Button look="primary" label={t('library.delete.no')} onClick={close} />
        </Dialog>
      )}
    </>
  );
}

type SavedLinkProps = Pick<Description, 'icon' | 'title' | 'detail'> & { address: string; updated: number };

export const SavedLink = ({ address, icon, title, detail, updated }: SavedLinkProps): JSX.Element => (
  <a href={address}>
    <Icon name={icon} />
    <span>
      <strong>{title}</strong>
      <small>{detail}</small>
      <small>{formatDate(updated)}</small>
    </span>
  </a>
);

export function SavedList({ saved }: { saved: Item[] }): JSX.Element {
  return (
    <ul class="saved card">
      {saved.map((item) => (
        <li key={item.id}>
          <SavedLink {...describe(item)} address={href(item.kind, item.id)} updated={item.updated} />
          <Button look="bare" icon="download" label={t('share.download')} onClick={downloaderOf(item)} />
          <Delete item={item} />
        </li>
      ))}
    </ul>
  );
}
