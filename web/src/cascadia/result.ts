import type { CascadiaView, Doubt, Score } from '../engine/protocol';
import { t } from '../i18n';

/** The engine takes a rival who is given by corridors for a quick score without tokens. */
export const isOfCorridorsAlone = ({ kind, count }: Doubt): boolean => kind === 'few_tokens' && count === 0;

/** Such a rival counts for the bonuses, and has no total. */
export const hasCorridorsAlone = ({ doubts }: Score, seat: number): boolean =>
  doubts.some((doubt) => doubt.player === seat && isOfCorridorsAlone(doubt));

/** Where nothing is missing but the boards of rivals, there is no winner, and yet the others have their totals. */
export function totalsWords({ score }: CascadiaView, names: string[]): string | undefined {
  const complete = score.doubts.every(
    ({ kind, player = 0 }) => kind === 'no_board' || hasCorridorsAlone(score, player),
  );
  const sentences = score.players
    .filter(({ seat }) => !hasCorridorsAlone(score, seat))
    .map(({ seat, total, unknown }) =>
      t(unknown?.includes('bonus') ? 'sheet.scoresBase' : 'sheet.scores', { name: names[seat - 1], total }),
    );
  return complete && sentences.length > 0 ? sentences.join(' ') : undefined;
}
