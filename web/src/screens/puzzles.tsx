import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useAnswer } from '../engine/hooks';
import type { GameName, Puzzle, Puzzles as Shipped } from '../engine/protocol';
import { t } from '../i18n';
import { unique } from '../lists';
import { useObserved } from '../observable';
import { PuzzleAttempt } from '../puzzles/attempt';
import { Closing } from '../puzzles/closing';
import { advanced, dueFrom, isFinished, type Round, roundOf } from '../puzzles/round';
import { missesWords, type PuzzleSet, puzzleSet, themeTitle } from '../puzzles/sets';
import { go } from '../router';
import { countIn, progress } from '../storage/progress';
import { useTabState } from '../storage/tab';
import { useTask } from '../task';
import { Button, Select } from '../ui/controls';
import { Page, Waiting } from '../ui/screen';

interface SetProps {
  game: GameName;
  set: PuzzleSet;
  shipped: Shipped;
}

/** The puzzle that a link names comes first, even if it is solved. */
function firstRound(puzzles: Puzzle[], first: string | undefined): Round {
  const named = puzzles.filter(({ id }) => id === first);
  return roundOf(unique([...named, ...dueFrom(puzzles, 0)]));
}

/** A round lasts through a reload and a visit to another screen, until the learner leaves its closing screen. */
function useRound(key: string, puzzles: Puzzle[], first: string | undefined): [Round, (round: Round) => void] {
  const [kept, keep] = useTabState<Round | undefined>(key, undefined);
  const usable = kept?.ids?.every((id) => puzzles.some((puzzle) => puzzle.id === id));
  const round = kept && usable ? kept : firstRound(puzzles, first);
  // Pinned, or solving a puzzle would change which are due.
  useTask(usable ? undefined : key, () => keep(round));
  const leave = useRef(() => {});
  leave.current = () => isFinished(round) && keep(undefined);
  useLayoutEffect(() => () => leave.current(), []);
  return [round, keep];
}

function Rounds({ game, set, shipped, name, first }: SetProps & { name: string; first?: string }): JSX.Element {
  const [round, setRound] = useRound(`round:${game}/${name}/${first ?? ''}`, set.puzzles, first);
  const { difficulty, ids, outcomes } = round;
  const ofDifficulty = (chosen: string): Puzzle[] =>
    set.puzzles.filter((each) => ['', String(each.difficulty)].includes(chosen));
  const pool = ofDifficulty(difficulty);
  const members = ids.flatMap((id) => set.puzzles.filter((each) => each.id === id));
  const puzzle = members[outcomes.length];

  if (!puzzle) {
    const due = dueFrom(pool, pool.findIndex(({ id }) => id === ids.at(-1)) + 1);
    return (
      <Closing
        game={game}
        set={set}
        shipped={shipped}
        results={members.map((each, index) => ({ puzzle: each, outcome: outcomes[index] ?? 'skipped' }))}
        next={due.filter(({ id }) => !ids.includes(id))}
        onBegin={(puzzles) => setRound(roundOf(puzzles, difficulty))}
      />
    );
  }

  const misses = missesWords(pool);
  const difficulties = unique(set.puzzles.map((each) => String(each.difficulty))).sort();
  return (
    <PuzzleAttempt
      key={puzzle.id}
      puzzle={puzzle}
      attempt={round.attempt}
      onChange={(attempt) => setRound({ ...round, attempt })}
      title={`${t('puzzles')}: ${set.title}`}
      heading={t('puzzle.heading', { number: outcomes.length + 1, total: ids.length, difficulty: puzzle.difficulty })}
      hint={set.theme ? undefined : themeTitle(shipped, puzzle.theme)}
      last={outcomes.length + 1 === ids.length}
      onNext={() => setRound(advanced(round))}
    >
      <section class="card">
        <h2>{set.title}</h2>
        <Select
          label={t('puzzles.difficulty')}
          value={difficulty}
          options={[['', t('puzzles.any')], ...difficulties.map((each) => [each, `${each}/5`] as const)]}
          onChange={(chosen) => setRound(roundOf(dueFrom(ofDifficulty(chosen), 0), chosen))}
        />
        <p class="faint">{t('puzzles.solved', { solved: countIn(pool, 'solved'), total: pool.length })}</p>
        {misses && <p class="faint">{misses}</p>}
      </section>
    </PuzzleAttempt>
  );
}

/** A link may lead to a kind of mistake of which the learner has no puzzle yet. */
function EmptySet({ game, set: { title, theme, own }, shipped }: SetProps): JSX.Element {
  const others = theme && shipped.puzzles.some((puzzle) => puzzle.theme === theme);
  return (
    <Page title={title}>
      <p>{own ? `${t('puzzles.noMistakes')} ${t('puzzles.help')}` : t('puzzles.none')}</p>
      <div class="actions">
        {others && <Button look="primary" label={t('puzzles.builtIn')} onClick={() => go(['puzzles', game, theme])} />}
        <Button label={t('round.leave')} onClick={() => go(['learn', game])} />
      </div>
    </Page>
  );
}

export function Puzzles({ game, theme, first }: { game: GameName; theme: string; first?: string }): JSX.Element {
  useObserved(progress);
  const { latest: shipped, error } = useAnswer('puzzles', { game });
  if (!shipped) return <Waiting error={error} />;
  const props = { game, shipped, set: puzzleSet(game, theme, shipped) };
  return props.set.puzzles.length > 0 ? <Rounds {...props} name={theme} first={first} /> : <EmptySet {...props} />;
}
