import type { ComponentChildren, JSX } from 'preact';
import { lossWords, CoachComment } from '../coach/comment';
import { engine } from '../engine';
import { useAnswer } from '../engine/hooks';
import type { CheckedAnswer, GameName, Puzzle } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { namesOf } from '../game/result';
import { Seats } from '../game/seats';
import { useShownBoard } from '../game/shown';
import { analyse } from '../game/start';
import { t } from '../i18n';
import { unique } from '../lists';
import { useObserved } from '../observable';
import { go } from '../router';
import { countIn, recordAttempt, progress, ownMistakes, stateOf } from '../storage/progress';
import { useScreenState } from '../storage/tab';
import { useTask } from '../task';
import { Button, Select } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { showError } from '../ui/notice';
import { Screen, Waiting } from '../ui/screen';

/** Sets that stand in a route in place of a theme. */
export const ALL = 'all';
export const MISTAKES = 'mistakes';

/** What became of the puzzles that were not solved at the first try; nothing if there are none. */
export function missesWords(puzzles: Puzzle[]): string | undefined {
  const [missed, corrected] = [countIn(puzzles, 'missed'), countIn(puzzles, 'corrected')];
  return missed + corrected > 0 ? t('puzzles.misses', { missed, corrected }) : undefined;
}

interface Attempt {
  tries: number;
  /** Without a move, the answer has been asked for. */
  asked?: { move?: string };
  checked?: CheckedAnswer;
  revealed?: boolean;
}

interface PuzzleAttemptProps {
  puzzle: Puzzle;
  /** Tells this attempt from others at the same puzzle. */
  name: string;
  heading: string;
  themeTitle: string;
  onNext(): void;
  children: ComponentChildren;
}

function PuzzleAttempt({ puzzle, name, heading, themeTitle, onNext, children }: PuzzleAttemptProps): JSX.Element {
  const [{ tries, asked, checked, revealed }, setAttempt] = useScreenState<Attempt>(`puzzle:${name}`, { tries: 0 });
  const [hinted, setHinted] = useScreenState(`puzzle:${name}/hint`, false);
  const { answer: view, error } = useAnswer('view', { position: puzzle.position });
  const [shown, onShow] = useShownBoard(view);
  const done = checked?.correct === true;

  useTask(asked && `${tries} ${asked.move}`, (signal) => {
    engine.ask('check_answer', { puzzle, move: asked?.move }, { channel: 'search', signal }).then(
      (answer) => {
        recordAttempt(puzzle, answer.correct && !!asked?.move);
        setAttempt({ tries: tries + 1, checked: answer, revealed: !asked?.move });
      },
      (failure: Error) => {
        setAttempt({ tries });
        showError(failure);
      },
    );
  });
  const hint = !done && !hinted && (() => setHinted(true));
  useKeys({ h: hint, ArrowRight: onNext });
  if (!view) return <Waiting error={error} />;

  const { Board, ScoreSheet, shape } = gameOf(view);
  const names = namesOf(view).map((own, seat) => (seat + 1 === view.turn ? t('player.you') : own));
  const seating = { view, names, shown, onShow };
  const { loss, kind } = checked ?? {};
  const outcome = revealed ? t('puzzle.answer') : t(done ? 'puzzle.right' : 'puzzle.wrong');
  const others =
    done && puzzle.answers.length > 1 ? ` ${t('puzzle.others', { count: puzzle.answers.length - 1 })}` : '';

  return (
    <Screen
      title={t('puzzles')}
      shape={shape}
      top={
        <>
          {checked ? (
            <CoachComment
              tone={done ? 'best' : 'mistake'}
              title={loss && kind ? `${outcome} · ${lossWords({ loss, kind })}` : outcome}
              text={checked.reason + others}
            />
          ) : (
            <CoachComment title={heading} text={asked ? `${t('thinking')}…` : t('puzzle.task')} />
          )}
          {hinted && !done && <p class="status">{t('puzzle.theme', { theme: themeTitle })}</p>}
          {done && <Button look="primary" label={t('puzzle.next')} onClick={onNext} />}
        </>
      }
      stage={
        <Board
          {...seating}
          onMove={done ? undefined : (move) => !asked && setAttempt({ tries, asked: { move } })}
          pending={asked?.move ? [asked.move] : []}
          suggestion={done ? checked : undefined}
          places={checked?.places}
          attempt={tries}
        />
      }
      tools={
        <>
          <Button look="tool" icon="list" label={t('puzzles')} onClick={() => go(['learn', view.game])} />
          <Button look="tool" icon="hint" label={t('play.hint')} shortcut="H" onClick={hint} />
          <Button
            look="tool"
            icon="check"
            label={t('puzzle.reveal')}
            onClick={!done && !asked && (() => setAttempt({ tries, asked: {} }))}
          />
          <Button look="tool" icon="analyse" label={t('analyse')} onClick={done && (() => analyse(view))} />
          <Button look="tool" icon="next" label={t('lesson.skip')} shortcut="→" onClick={onNext} />
        </>
      }
    >
      <Seats {...seating} />
      {children}
      <ScoreSheet {...seating} />
    </Screen>
  );
}

/** The puzzles of a set in turn: those that are new or were missed, and once there are none, all of them again. */
export function Puzzles({ game, theme, first }: { game: GameName; theme: string; first?: string }): JSX.Element {
  useObserved(progress);
  const { latest, error } = useAnswer('puzzles', { game });
  const [difficulty, setDifficulty] = useScreenState(`puzzles:${game}/${theme}/difficulty`, '');
  const [turn, setTurn] = useScreenState<{ id?: string; count: number }>(`puzzles:${game}/${theme}`, {
    id: first,
    count: 0,
  });
  const themed =
    theme === MISTAKES
      ? ownMistakes(game)
      : (latest?.puzzles ?? []).filter((each) => [ALL, each.theme].includes(theme));
  const set = themed.filter((each) => ['', String(each.difficulty)].includes(difficulty));
  const firstOf = (order: Puzzle[]): Puzzle | undefined =>
    order.find((each) => ['new', 'missed'].includes(stateOf(each))) ?? order[0];
  const puzzle = set.find(({ id }) => id === turn.id) ?? firstOf(set);
  // Pinned, or solving it would bring up the next at once.
  useTask(puzzle?.id, () => setTurn({ ...turn, id: puzzle?.id }));
  if (!latest || !puzzle) return <Waiting error={error ?? (latest && t('puzzles.none'))} />;

  const number = set.indexOf(puzzle) + 1;
  const name = `${puzzle.id}/${turn.count}`;
  const misses = missesWords(set);
  const difficulties = unique(themed.map((each) => String(each.difficulty))).sort();
  return (
    <PuzzleAttempt
      key={name}
      name={name}
      puzzle={puzzle}
      heading={t('puzzle.heading', { number, total: set.length, difficulty: puzzle.difficulty })}
      themeTitle={latest.themes.find(({ key }) => key === puzzle.theme)?.title ?? puzzle.theme}
      onNext={() =>
        setTurn({ id: firstOf([...set.slice(number), ...set.slice(0, number - 1)])?.id, count: turn.count + 1 })
      }
    >
      <section class="card">
        <Select
          label={t('puzzles.difficulty')}
          value={difficulty}
          options={[['', t('puzzles.any')], ...difficulties.map((each) => [each, `${each}/5`] as const)]}
          onChange={setDifficulty}
        />
        <p class="faint">{t('puzzles.solved', { solved: countIn(set, 'solved'), total: set.length })}</p>
        {misses && <p class="faint">{misses}</p>}
      </section>
    </PuzzleAttempt>
  );
}
