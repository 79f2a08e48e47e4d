import type { JSX } from 'preact';
import { entryText } from '../entry/entry';
import { formatDate, t } from '../i18n';
import { useObserved } from '../observable';
import { href } from '../router';
import { download } from '../storage/files';
import { isBlank, type Item, items, putItem, removeItem } from '../storage/items';
import { Button } from '../ui/controls';
import { Icon, type IconName } from '../ui/icons';
import { announce } from '../ui/notice';
import { playerName } from './players';
import { lineOf } from './tree';

interface Description {
  icon: IconName;
  title: string;
  detail: string;
  text?: string;
}

function describe(item: Item): Description {
  if (item.kind === 'play') {
    const { variant, totals, over } = item.summary;
    const scores = totals.map((total, seat) => `${playerName(seat + 1, undefined, item.seats)} ${total}`).join(', ');
    return {
      icon: over ? 'flag' : 'play',
      title: `${t(`game.${item.game}`)} · ${variant.replace('x', '×')}`,
      detail: `${scores} · ${t(over ? 'library.over' : 'library.going')}`,
      text: item.text,
    };
  }
  if (item.kind === 'analysis') {
    const { text, moves } = lineOf(item.tree);
    return {
      icon: 'analyse',
      title: `${t('analysis')}: ${t(`game.${item.game}`)}`,
      detail: t('library.moves', { count: moves.length }),
      text,
    };
  }
  const detail = item.entry.boards.map(({ name }, seat) => playerName(seat + 1, name)).join(', ');
  return {
    icon: item.kind === 'table' ? 'hex' : 'list',
    title: t(item.kind),
    detail,
    text: entryText(item.entry, item.kind === 'table'),
  };
}

/** False for an item that makes no file yet. */
export function downloaderOf(item: Item): (() => void) | false {
  const { text } = describe(item);
  return !!text && (() => download('game' in item ? item.game : 'cascadia', text));
}

/** Newest first, without tables at which nothing was entered. */
export function useSaved(): Item[] {
  return [...useObserved(items).values()].filter((item) => !isBlank(item)).sort((a, b) => b.updated - a.updated);
}

export function SavedList({ saved }: { saved: Item[] }): JSX.Element {
  const remove = (item: Item): void => {
    removeItem(item);
    announce(t('deleted'), { label: t('undo'), run: () => putItem(item) });
  };
  return (
    <ul class="saved card">
      {saved.map((item) => {
        const { icon, title, detail } = describe(item);
        return (
          <li key={item.id}>
            <a href={href(item.kind, item.id)}>
              <Icon name={icon} />
              <span>
                <strong>{title}</strong>
                <small>{detail}</small>
                <small>{formatDate(item.updated)}</small>
              </span>
            </a>
            <Button look="bare" icon="download" label={t('share.download')} onClick={downloaderOf(item)} />
            <Button look="bare" icon="trash" label={t('delete')} onClick={() => remove(item)} />
          </li>
        );
      })}
    </ul>
  );
}
