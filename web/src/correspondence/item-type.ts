import { gameOf, registerItemType, type SharedItemType } from '../game/adapter';
import { HUMAN } from '../game/players';
import { t } from '../i18n';
import type { GameItem } from '../storage/items';
import './correspondence.css';
import { type CorrespondenceItem, isWellFormed, shownNames } from './item';
import { CorrespondenceScreen } from './screen';

// A game that is played by links, as the shared screens see it.

declare module '../i18n/catalogue' {
  interface MessageFiles {
    correspondence: typeof import('../../../messages/en/page/correspondence.json');
  }
}

const isFinished = ({ summary, unsent }: CorrespondenceItem): boolean => summary.over && !unsent;

function stateOf(item: CorrespondenceItem): string {
  const { over, turn } = item.summary;
  if (!over && turn === item.seat) return t('byLink.list.yours');
  if (item.unsent) return t('byLink.list.unsent');
  return over ? t('library.over') : t('byLink.list.waiting', { name: shownNames(item)[turn - 1] });
}

function playedOf(item: CorrespondenceItem): GameItem | undefined {
  const { id, updated, game, text, names, summary } = item;
  const seats = names.map(() => HUMAN);
  return isFinished(item) ? { id, updated, kind: 'play', game, text, seats, names, summary, pending: [] } : undefined;
}

const correspondenceItems: SharedItemType<CorrespondenceItem> = {
  kind: 'correspondence',
  owns: ({ kind }) => kind === 'correspondence',
  Screen: CorrespondenceScreen,
  describe(item) {
    const { variant, totals } = item.summary;
    const scores = shownNames(item).map((name, index) => `${name} ${totals[index]}`);
    return {
      game: item.game,
      icon: isFinished(item) ? 'flag' : 'share',
      title: [t(gameOf(item).words.title), variant.replace('x', '×'), t('byLink.list')].filter(Boolean).join(' · '),
      detail: `${scores.join(', ')} · ${stateOf(item)}`,
      text: isFinished(item) ? () => item.text : undefined,
    };
  },
  isBlank: () => false,
  isWellFormed,
  playedOf,
  transientFields: ['firm', 'from', 'unsent'],
};

registerItemType(correspondenceItems);
