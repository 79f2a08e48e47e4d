import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../../engine';
import { useAnswer } from '../../engine/hooks';
import type { CascadiaView, PlayerScore, Review, SheetLine } from '../../engine/protocol';
import { isCrowded, PlayerColumns } from '../../game/players';
import { formatNumber, listed, t } from '../../i18n';
import { useScreenState, useTabState } from '../../storage/tab';
import { useTask } from '../../task';
import { Button, Dialog, Problem } from '../../ui/controls';
import { lineName } from '../labels';
import { rowsOf } from '../sheet';
import { emptyBoard, enteredTable, type Entry } from './entry';
import type { EntryState } from './state';

type Line = SheetLine | 'total';
type Means = NonNullable<Review['strong_play']>;

/** A gap of fewer points is not worth naming. */
const NOTABLE_GAP = 2;
const NAMED_GAPS = 2;

/** The players whose boards are complete, but perhaps for the nature tokens. Their bonuses wait for the other boards. */
function finishedOf({ score: { players, doubts } }: CascadiaView): PlayerScore[] {
  const early = doubts.some(({ kind }) => kind === 'unfinished');
  return players
    .filter(({ seat }) => !doubts.some(({ kind, player }) => player === seat && kind !== 'no_nature'))
    .map((player) => (early ? { ...player, unknown: [...(player.unknown ?? []), 'bonus'] } : player));
}

/** The engine plays games for it, which depend on the settings alone, so a corrected board needs no new ones. */
function useStrongPlay(entry: Entry, view: CascadiaView): { means?: Means; error?: string } {
  // A board that is half entered would make it a game in play.
  const finished = finishedOf(view).map(({ seat }) => seat);
  const boards = entry.boards.map((board, seat) => (finished.includes(seat + 1) ? board : emptyBoard()));
  const table = enteredTable({ ...entry, boards }, false);
  const position = useAnswer('write_table', table && { table }).answer?.position ?? '';
  const key = JSON.stringify(view.settings);
  const [kept, keep] = useTabState<{ key?: string; means?: Means }>('entry.strong', {});
  const [error, setError] = useState<string>();
  useTask(kept.key === key || !position ? undefined : key, (signal) => {
    engine.ask('review', { position, seed: 1 }, { channel: 'search', signal }).then(
      ({ strong_play: means, cancelled }) =>
        means && !cancelled ? keep({ key, means }) : setError(t('strong.failed')),
      (failure: Error) => setError(failure.message),
    );
  });
  return kept.key === key ? kept : { error };
}

/** There is no total without the bonuses. */
const isUnknown = ({ unknown = [] }: PlayerScore, line: Line): boolean =>
  unknown.includes(line === 'total' ? 'bonus' : line);

const nameOf = (line: Line): string => (line === 'total' ? t('line.total') : lineName(line));

const gapOf = (player: PlayerScore, line: Line, means: Means): number | undefined =>
  isUnknown(player, line) ? undefined : (player[line] ?? 0) - Math.round(means[line] ?? 0);

function verdictWords(player: PlayerScore, name: string | undefined, lines: Line[], means: Means): string {
  const gaps = lines
    .map((line) => ({ line, gap: gapOf(player, line, means) ?? 0 }))
    .filter(({ line, gap }) => line !== 'base' && line !== 'total' && gap <= -NOTABLE_GAP)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, NAMED_GAPS)
    .map(({ line, gap }) => `${nameOf(line).toLowerCase()} (${formatNumber(gap)})`);
  return gaps.length > 0 ? t('strong.behind', { name, lines: listed(gaps) }) : t('strong.level', { name });
}

function BesideStrongPlay({ entry, view, names }: { entry: Entry; view: CascadiaView; names: string[] }): JSX.Element {
  const { means, error } = useStrongPlay(entry, view);
  if (error) return <Problem>{error}</Problem>;
  const players = finishedOf(view);
  const rows = [...rowsOf(view.settings), { line: 'total' as const, card: undefined }].filter(({ line }) =>
    players.some((player) => !isUnknown(player, line)),
  );
  const lines = rows.map(({ line }) => line);
  return (
    <>
      <div role="status" class="stack tight">
        {means ? (
          players.map((player) => <p key={player.seat}>{verdictWords(player, names[player.seat - 1], lines, means)}</p>)
        ) : (
          <p class="thinking">{t('strong.thinking')}</p>
        )}
      </div>
      {means && (
        <table
          class={`comparison${players.length > 2 ? ' stacked' : ''}${isCrowded(players) ? ' crowded' : ''}`}
          aria-label={t('strong')}
        >
          <PlayerColumns players={players} names={names} last={t('strong.column')} />
          <tbody>
            {rows.map(({ line, card }) => (
              <tr key={line} data-compared={line}>
                <th scope="row">
                  {nameOf(line)} {card && <small>{card}</small>}
                </th>
                {players.map((player) => {
                  const gap = gapOf(player, line, means);
                  return (
                    <td key={player.seat}>
                      {gap === undefined ? '?' : player[line]}{' '}
                      {!!gap && <small class={gap < 0 ? 'short' : undefined}>{formatNumber(gap, 0, true)}</small>}
                    </td>
                  );
                })}
                <td>{formatNumber(Math.round(means[line] ?? 0))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="faint">{t('strong.help')}</p>
    </>
  );
}

/** The tool that sets finished boards, line by line, beside what the engine scores with the same cards. */
type ComparisonProps = Pick<EntryState, 'entry' | 'answer' | 'view' | 'names'> & { id: string };

export function Comparison({ id, entry, answer, view, names }: ComparisonProps): JSX.Element {
  const [open, setOpen] = useScreenState(`entry.comparing ${id}`, false);
  return (
    <>
      <Button look="tool" icon="analyse" label={t('strong.compare')} onClick={!!view && (() => setOpen(true))} />
      {open && answer && (
        <Dialog title={t('strong')} onClose={() => setOpen(false)}>
          {finishedOf(answer).length > 0 ? (
            <BesideStrongPlay entry={entry} view={answer} names={names} />
          ) : (
            <p>{t('strong.none')}</p>
          )}
        </Dialog>
      )}
    </>
  );
}
