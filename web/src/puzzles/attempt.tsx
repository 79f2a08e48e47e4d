import type { ComponentChildren, JSX } from 'preact';
import { CoachComment, lossWords } from '../coach/comment';
import { engine } from '../engine';
import { useAnswer } from '../engine/hooks';
import type { CheckedAnswer, Puzzle } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { namesOf } from '../game/result';
import { Seats } from '../game/seats';
import { useShownBoard } from '../game/shown';
import { analyse } from '../game/start';
import { t } from '../i18n';
import { go } from '../router';
import { recordAttempt } from '../storage/progress';
import { useTask } from '../task';
import { Button } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { showError } from '../ui/notice';
import { Screen, Waiting } from '../ui/screen';
import type { Attempt } from './round';

interface PuzzleAttemptProps {
  puzzle: Puzzle;
  attempt: Attempt;
  onChange(attempt: Attempt): void;
  title: string;
  heading: string;
  /** The title of its theme, unless the set has told it. */
  hint?: string;
  last: boolean;
  onNext(): void;
  children: ComponentChildren;
}

function useChecking({ puzzle, attempt, onChange }: PuzzleAttemptProps): void {
  const { asked, ...before } = attempt;
  useTask(asked && `${attempt.tries} ${asked.move}`, (signal) => {
    const tell = (checked: CheckedAnswer): void => {
      const found = checked.correct && !!asked?.move;
      recordAttempt(puzzle, found);
      onChange({
        ...before,
        tries: before.tries + 1,
        checked,
        missed: before.missed || !found,
        revealed: !asked?.move,
      });
    };
    engine
      .ask('check_answer', { puzzle, move: asked?.move }, { channel: 'search', signal })
      .then(tell, (failure: Error) => {
        onChange(before);
        showError(failure);
      });
  });
}

function verdictWords({ correct, loss, kind }: CheckedAnswer, revealed: boolean | undefined): string {
  if (correct) return t(revealed ? 'puzzle.answer' : 'puzzle.right');
  return loss && kind ? `${t('puzzle.wrong')} · ${lossWords({ loss, kind })}` : t('puzzle.wrong');
}

export function PuzzleAttempt(props: PuzzleAttemptProps): JSX.Element {
  const { puzzle, attempt, onChange, title, heading, hint, last, onNext, children } = props;
  const { tries, asked, checked, revealed, hinted } = attempt;
  const { answer: view, error } = useAnswer('view', { position: puzzle.position });
  const [shown, onShow] = useShownBoard(view);
  useChecking(props);
  const done = checked?.correct === true;
  const ask = (move?: string): void => onChange({ ...attempt, checked: undefined, asked: { move } });
  const retry = (): void => onChange({ ...attempt, checked: undefined });
  const askHint = !done && !hinted && !asked && !!hint && (() => onChange({ ...attempt, hinted: true }));
  useKeys({ h: askHint, ArrowRight: onNext });
  if (!view) return <Waiting error={error} />;

  const { Board, Cards, ScoreSheet, shape, moveWords } = gameOf(view);
  const names = namesOf(view).map((own, seat) => (seat + 1 === view.turn ? t('player.you') : own));
  const seating = { view, names, shown, onShow };
  const others = done && puzzle.answers.length > 1 && t('puzzle.others', { count: puzzle.answers.length - 1 });

  return (
    <Screen
      title={title}
      shape={shape}
      top={
        <>
          {checked ? (
            <CoachComment
              tone={done ? 'best' : 'mistake'}
              title={verdictWords(checked, revealed)}
              text={revealed ? moveWords(checked, view) : undefined}
            >
              <p>
                {checked.reason} {others}
              </p>
            </CoachComment>
          ) : (
            <CoachComment title={heading} text={asked ? `${t('thinking')}…` : t('puzzle.task')} />
          )}
          {hinted && !done && <p class="status">{t('puzzle.theme', { theme: hint })}</p>}
          {checked ? (
            <Button
              look="primary"
              label={t(!done ? 'review.retry' : last ? 'round.finish' : 'puzzle.next')}
              onClick={done ? onNext : retry}
            />
          ) : (
            <Cards view={view} />
          )}
        </>
      }
      stage={
        <Board
          {...seating}
          onMove={checked ? undefined : (move) => !asked && ask(move)}
          pending={asked?.move ? [asked.move] : []}
          suggestion={checked}
          places={checked?.places}
          attempt={tries}
        />
      }
      tools={
        <>
          <Button look="tool" icon="list" label={t('puzzles')} onClick={() => go(['learn', view.game])} />
          <Button look="tool" icon="hint" label={t('play.hint')} shortcut="H" onClick={askHint} />
          <Button look="tool" icon="check" label={t('puzzle.reveal')} onClick={!done && !asked && (() => ask())} />
          <Button look="tool" icon="analyse" label={t('analyse')} onClick={done && (() => analyse(view))} />
          <Button look="tool" icon="next" label={t('lesson.skip')} shortcut="→" onClick={onNext} />
        </>
      }
    >
      <Seats {...seating} />
      {checked && <Cards view={view} />}
      {children}
      <ScoreSheet {...seating} />
    </Screen>
  );
}
