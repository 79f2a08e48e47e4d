import { type AdviceState, useAdvice } from '../../engine/hooks';
import { type LongSearch, useLongSearch } from '../../engine/long-search';
import type { Advice, Pair, RatedMove } from '../../engine/protocol';
import type { Choice } from '../../game/choice';
import { language } from '../../i18n';
import { useTabState } from '../../storage/tab';
import { useTask } from '../../task';
import { type Entry, enteredTable } from './entry';

const SECONDS = 3;
export const ADVICE_ROWS = 5;

interface Settled {
  table: string;
  advice: Advice;
  language: string;
  /** The move that the user has picked from the list, and how often one was picked. */
  move?: RatedMove;
  count: number;
}

/**
 * Advice for a real table, where a move is copied with real pieces. So there is none until the search has ended, and
 * then it stays, through a reload too, for as long as the table does. With a pair, `heat` is that pair's heat map.
 * A long search withdraws the move while it runs, and its last answer is then the one that stays.
 */
export function useTableAdvice(
  entry: Entry,
  position: string | undefined,
  pair: Pair | undefined,
): { search: AdviceState; long: LongSearch; heat: AdviceState; choice: Choice } {
  const unnamed = { ...entry, boards: entry.boards.map((board) => ({ ...board, name: '' })) };
  const table = JSON.stringify(enteredTable(unnamed, true) ?? {});
  const [last, setLast] = useTabState<Settled | undefined>('entry.settled', undefined);
  const settled = last?.table === table ? last : undefined;
  const question = position ? { position, bot: 'best', time: SECONDS } : undefined;
  const request = question && ({ command: 'advise', ...question, top: ADVICE_ROWS } as const);
  const long = useLongSearch(request, true);
  // In another language the reasons are asked for again, but the move that was shown stays chosen.
  const search = useAdvice(long.state || settled?.language === language() ? undefined : request);
  const heat = useAdvice(pair && question && { command: 'heat', ...question, ...pair }, 'second');
  const found = search.thinking ? undefined : search.advice;
  useTask(found && table + language(), () => {
    const move = settled && (settled.move ?? settled.advice.moves[0]);
    if (found) setLast({ table, advice: found, language: language(), move, count: settled?.count ?? 0 });
  });
  const settle = (advice: Advice, move?: RatedMove): void =>
    setLast({ table, advice, language: language(), move, count: (settled?.count ?? 0) + 1 });
  const deeper = long.state?.thinking ? undefined : long.state?.advice;
  useTask(deeper && deeper !== settled?.advice ? table : undefined, () => deeper && settle(deeper));
  const shown: AdviceState =
    long.state ??
    (settled ? { advice: settled.advice, thinking: false } : { thinking: !search.error, error: search.error });
  return {
    search: shown,
    long,
    heat,
    choice: {
      move: shown.thinking ? undefined : settled?.move,
      count: settled?.count ?? 0,
      choose(move) {
        long.stop();
        if (shown.advice) settle(shown.advice, move);
      },
    },
  };
}
