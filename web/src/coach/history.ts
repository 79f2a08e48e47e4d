import { useState } from 'preact/hooks';
import { engine } from '../engine';
import type { GameName, Performance, View } from '../engine/protocol';
import { asPlayed, itemTypeOf } from '../game/adapter';
import { namesOf } from '../game/result';
import { formatDate, listed, t } from '../i18n';
import { useObserved } from '../observable';
import { createdAt, type Item, items } from '../storage/items';
import { progress } from '../storage/progress';
import { keptReview, reviews } from '../storage/reviews';
import { useTask } from '../task';
import { ownSeat, type Subject, subjectOf } from './subject';

/** The request for insights must stay within its limit. */
const MOST_GAMES = 500;

/** A stored game that may count towards the user's progress. */
export interface PastGame {
  subject: Subject;
  whole: View;
  title: string;
  /** Absent until the user has said who they were, and 0 if they did not play. */
  seat?: number;
  reviewed: boolean;
  performance?: Performance;
}

const isSubject = (item: Item): item is Subject['item'] =>
  (item.kind === 'play' || item.kind === 'analysis') && !itemTypeOf(item);

/** Oldest first, and each game once, however many analyses have it. */
function subjectsOf(all: Iterable<Item>, game: GameName): Subject[] {
  const subjects = [...all]
    .map(asPlayed)
    .filter(isSubject)
    .filter((item) => item.game === game)
    .sort((a, b) => createdAt(a) - createdAt(b))
    .map((item) => subjectOf(item, 0));
  return [...new Map(subjects.map((subject) => [subject.text, subject])).values()].slice(-MOST_GAMES);
}

/** A game that the engine cannot read has none. */
function useViews(texts: string[]): Map<string, View | undefined> | undefined {
  const [views, setViews] = useState<Map<string, View | undefined>>();
  useTask(texts.join(), (signal) => {
    const viewOf = async (position: string): Promise<[string, View | undefined]> => [
      position,
      views?.get(position) ?? (await engine.ask('view', { position }, { signal }).catch(() => undefined)),
    ];
    // One at a time, since an engine takes only so many requests at once.
    void (async () => {
      const found = new Map<string, View | undefined>();
      for (const text of texts) found.set(...(await viewOf(text)));
      setViews(found);
    })();
  });
  return views;
}

function titleOf({ item, seats, names }: Subject, whole: View, seat: number | undefined): string {
  const others = namesOf(whole, seats, names).filter((_, index) => index + 1 !== seat);
  const who = seat && others.length > 0 ? t('progress.against', { names: listed(others) }) : listed(others);
  return [formatDate(createdAt(item)), who].filter(Boolean).join(' · ');
}

/** The games that are over or reviewed. Nothing until they are read. */
export function usePastGames(game: GameName): PastGame[] | undefined {
  useObserved(reviews);
  useObserved(progress);
  const subjects = subjectsOf(useObserved(items).values(), game);
  const views = useViews(subjects.map(({ text }) => text));
  return (
    views &&
    subjects.flatMap((subject) => {
      const [whole, kept] = [views.get(subject.text), keptReview(subject.text)];
      if (!whole?.history.length || !(whole.over || kept)) return [];
      const seat = ownSeat(subject, whole);
      const title = titleOf(subject, whole, seat);
      const {
        accuracy,
        judged,
        loss = 0,
        luck,
        mistakes = [],
      } = kept?.performances.find((each) => each.seat === seat) ?? {};
      const performance = judged ? { title, accuracy, judged, loss, luck, mistakes } : undefined;
      return [{ subject, whole, title, seat, reviewed: !!kept, performance }];
    })
  );
}
