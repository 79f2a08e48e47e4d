import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { editedPositionText } from '../dots/edited-position';
import { entryText } from '../cascadia/entry/entry';
import { formatDate, t } from '../i18n';
import { useObserved } from '../observable';
import { href } from '../router';
import { download } from '../storage/files';
import { isBlank, type Item, items, putItem, removeItem } from '../storage/items';
import { Button, Dialog } from '../ui/controls';
import { Icon, type IconName } from '../ui/icons';
import { announceDeletion } from './deletion';
import { playerName } from './players';
import { withSeats } from './record';
import { lineOf } from './tree';
import { analysisText, gameText } from './tree-file';

interface Description {
  icon: IconName;
  title: string;
  detail: string;
  text(): string | undefined;
}

function describe(item: Item): Description {
  if (item.kind === 'play') {
    const { variant, totals, over, result } = item.summary;
    const scores = totals.map((total, seat) => `${playerName(seat + 1, undefined, item.seats)} ${total}`).join(', ');
    const state = result
      ? t('library.rewound', { totals: result.join('–') })
      : t(over ? 'library.over' : 'library.going');
    return {
      icon: over || result ? 'flag' : 'play',
      title: `${t(`game.${item.game}`)} · ${variant.replace('x', '×')}`,
      detail: `${scores} · ${state}`,
      text: () => gameText(withSeats(item.text, item.seats), item.variations),
    };
  }
  if (item.kind === 'analysis') {
    const { tree, sketch } = item;
    if (sketch) {
      const detail = `${sketch.rows}×${sketch.columns} · ${t('library.going')}`;
      return { icon: 'edit', title: t('library.sketch'), detail, text: () => editedPositionText(sketch) };
    }
    const variations = tree.lines.length > 1 ? ` · ${t('library.variations', { count: tree.lines.length - 1 })}` : '';
    return {
      icon: 'analyse',
      title: `${t('analysis')}: ${t(`game.${item.game}`)}`,
      detail: t('library.moves', { count: lineOf(tree, 0).moves.length }) + variations,
      text: () => analysisText(tree),
    };
  }
  const detail = item.entry.boards.map(({ name }, seat) => playerName(seat + 1, name)).join(', ');
  return {
    icon: item.kind === 'table' ? 'hex' : 'list',
    title: t(item.kind),
    detail,
    text: () => entryText(item.entry, item.kind === 'table'),
  };
}

/** False for an item that makes no file yet. */
export function downloaderOf(item: Item): (() => void) | false {
  const text = describe(item).text();
  return !!text && (() => download('game' in item ? item.game : 'cascadia', text));
}

/** Newest first, without tables at which nothing was entered. */
export function useSaved(): Item[] {
  return [...useObserved(items).values()].filter((item) => !isBlank(item)).sort((a, b) => b.updated - a.updated);
}

function Delete({ item }: { item: Item }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const remove = (): void => {
    removeItem(item);
    announceDeletion(() => putItem(item));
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

export function SavedList({ saved }: { saved: Item[] }): JSX.Element {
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
            <Delete item={item} />
          </li>
        );
      })}
    </ul>
  );
}
