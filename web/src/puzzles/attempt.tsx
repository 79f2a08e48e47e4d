import type { ComponentChildren, JSX } from 'preact';
import { CoachComment } from '../coach/comment';
import { engine } from '../engine';
import { useAnswer } from '../engine/hooks';
import type { CheckedAnswer, Puzzle } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { useContinuation } from '../game/continuation';
import { ReasonText } from '../game/reason';
import { namesOf } from '../game/result';
import { Seats } from '../game/seats';
import { useShownBoard } from '../game/shown';
import { analyse } from '../game/start';
import { lossWords } from '../game/values';
import { t } from '../i18n';
import { go } from '../router';
import { recordAttempt } from '../storage/progress';
import { useTask } from '../task';
import { Button } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { showError } from '../ui/notice';
import { Screen, Waiting } from '../ui/screen';
import { Arrival } from './arrival';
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
  const { button: showPlay, preview } = useContinuation(view, checked);
  useKeys({ h: askHint, ArrowRight: onNext, ...preview?.keys });
  if (!view) return <Waiting error={error} />;

  const { Board, Cards, ScoreSheet, shape, confirmsMoves, moveSentence } = gameOf(view);
  const names = namesOf(view).map((own, seat) => (seat + 1 === view.turn ? t('player.you') : own));
  const seating = { view, names, shown, onShow, ...preview?.board };
  const others = done && puzzle.answers.length > 1 && t('puzzle.others', { count: puzzle.answers.length - 1 });
  // A wrong move must not look like advice, so a board that can do so draws it as played.
  const played = asked?.move ?? (done || confirmsMoves || preview ? undefined : checked?.move);
  const words = (): string | undefined => {
    if (checked) return done ? moveSentence(checked, view) : undefined;
    if (asked) return `${t('thinking')}…`;
    return hinted ? t('puzzle.theme', { theme: hint }) : t('puzzle.task');
  };

  return (
    <Screen
      title={title}
      shape={shape}
      answers={!!checked}
      top={
        <>
          <Arrival>
            <CoachComment
              tone={checked && (done ? 'best' : 'mistake')}
              title={checked ? verdictWords(checked, revealed) : heading}
              text={preview?.status ?? words()}
            />
          </Arrival>
          {checked ? (
            <div class="actions">
              <Button
                look="primary"
                label={t(!done ? 'review.retry' : last ? 'round.finish' : 'puzzle.next')}
                onClick={done ? onNext : retry}
              />
              {showPlay}
            </div>
          ) : (
            <Cards view={view} />
          )}
        </>
      }
      stage={
        <Board
          {...seating}
          {...(!preview && { suggestion: checked, places: checked?.places })}
          onMove={checked ? undefined : (move) => !asked && ask(move)}
          pending={played ? [played] : []}
          attempt={tries}
        />
      }
      tools={
        preview?.tools ?? (
          <>
            <Button look="tool" icon="list" label={t('puzzles')} onClick={() => go(['learn', view.game])} />
            <Button look="tool" icon="hint" label={t('play.hint')} shortcut="H" onClick={askHint} />
            <Button look="tool" icon="check" label={t('puzzle.reveal')} onClick={!done && !asked && (() => ask())} />
            <Button look="tool" icon="analyse" label={t('analyse')} onClick={done && (() => analyse(view))} />
            <Button look="tool" icon="next" label={t('lesson.skip')} shortcut="→" onClick={onNext} />
          </>
        )
      }
    >
      {checked && (
        <section class="card words puzzle-reason" aria-label={t('advice.why')}>
          <ReasonText view={view} reason={checked} />
          {others && <p class="faint">{others}</p>}
        </section>
      )}
      <Seats {...seating} />
      {checked && <Cards view={view} />}
      {children}
      <ScoreSheet {...seating} />
    </Screen>
  );
}
