import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CoachComment } from '../coach/comment';
import { engine } from '../engine';
import { useAnswer } from '../engine/hooks';
import type { Feedback, GameName, Lesson, Move, Step, View } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { useContinuation } from '../game/continuation';
import { Seats } from '../game/seats';
import { listed, t } from '../i18n';
import { range } from '../lists';
import { Arrival } from '../puzzles/arrival';
import { go } from '../router';
import { finishStep, isStepDone } from '../storage/progress';
import { useScreenState } from '../storage/tab';
import { useTask } from '../task';
import { Button } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { showError } from '../ui/notice';
import { Screen, Waiting } from '../ui/screen';

const TONES = { go_on: undefined, passed: 'best', try_again: 'mistake' } as const;

interface Attempt {
  count: number;
  feedback?: Feedback;
  /** The position in which the move was made that the feedback is about. */
  before?: string;
  /** What the teacher has been asked: about a move, or for a hint. */
  asked?: { move?: string };
  hint?: Move;
}

interface StepProps {
  game: GameName;
  lesson: Lesson;
  step: Step;
  index: number;
  onGo(index: number): void;
}

/** A reply on a board of its own is out of sight, and so are the names of its places. */
function replyWords({ replies }: Feedback, view: View): string {
  const { boardPerPlayer, moveWords } = gameOf(view);
  if (replies.length === 0) return '';
  if (boardPerPlayer) return t('lesson.replied');
  return t('lesson.replies', {
    moves: listed(view.history.slice(-replies.length).map((move) => moveWords(move, view))),
  });
}

function LessonStep({ game, lesson, step, index, onGo }: StepProps): JSX.Element {
  const [attempt, setAttempt] = useScreenState<Attempt>(`lesson:${game}/${lesson.key}/${index}`, { count: 0 });
  const { count, feedback, before, asked, hint } = attempt;
  const learner = useAnswer('view', { position: step.position }).latest?.turn;
  const { answer, latest: view, error } = useAnswer('view', { position: feedback?.position ?? step.position });
  const [picked, onShow] = useState<number>();
  const shown = picked ?? learner ?? 1;
  const outcome = step.asks ? (feedback?.outcome ?? 'go_on') : 'passed';
  const open = outcome === 'go_on' && !asked && answer !== undefined;

  useTask(asked && JSON.stringify(attempt), (signal) => {
    const keys = { game, lesson: lesson.key, step: index + 1, position: feedback?.position };
    const options = { channel: 'search', signal } as const;
    const ask = async (): Promise<Attempt> => {
      if (!asked?.move)
        return { count: count + 1, feedback, before, hint: await engine.ask('lesson_hint', keys, options) };
      const taught = await engine.ask('teach', { ...keys, move: asked.move }, options);
      if (taught.outcome === 'passed') finishStep(game, lesson.key, index);
      return { count, feedback: taught, before: feedback?.position ?? step.position };
    };
    ask().then(setAttempt, (failure: Error) => {
      setAttempt({ count: count + 1, feedback, before });
      showError(failure);
    });
  });
  const askHint = open && (() => setAttempt({ count, feedback, before, asked: {} }));
  const restart = feedback && (() => setAttempt({ count: count + 1 }));
  const skip = (): void => onGo(index + 1);
  const next = (): void => {
    // A step that asks for no move is done once it has been read.
    if (outcome === 'passed') finishStep(game, lesson.key, index);
    skip();
  };
  const back = index > 0 && (() => onGo(index - 1));
  const refuted = useAnswer('view', outcome === 'try_again' && before ? { position: before } : undefined).answer;
  const { button: showPlay, preview } = useContinuation(refuted, refuted && feedback);
  useKeys({ h: askHint, ArrowLeft: back, ArrowRight: next, ...preview?.keys });
  if (!view) return <Waiting error={error} />;

  const { Board, Cards, ScoreSheet, shape, boardPerPlayer, moveSentence, reasonWords } = gameOf(view);
  const names = range(view.players, 1).map((player) => t(player === learner ? 'player.you' : 'lesson.opponent'));
  const seating = { view, names, shown, onShow, ...preview?.board };
  const onward = t(index + 1 < lesson.steps.length ? 'lesson.next' : 'lesson.finish');
  const task = (
    <CoachComment title={`${lesson.title} · ${index + 1}/${lesson.steps.length}`} text={reasonWords(step.text, view)} />
  );
  const response = feedback && (
    <CoachComment
      tone={TONES[outcome]}
      title={t(`lesson.${outcome}`)}
      text={preview?.status ?? [reasonWords(feedback.reason, view), replyWords(feedback, view)].join(' ').trim()}
    />
  );
  const ended = outcome !== 'go_on' && response;

  return (
    <Screen
      title={lesson.title}
      shape={shape}
      top={
        <>
          <Arrival>{ended || task}</Arrival>
          {outcome === 'passed' && <Button look="primary" label={onward} onClick={next} />}
          {outcome === 'try_again' && (
            <div class="actions">
              <Button look="primary" label={t('review.retry')} onClick={restart} />
              {showPlay}
            </div>
          )}
          <p class="unseen" role="status">
            {hint && moveSentence(hint, view)}
          </p>
        </>
      }
      stage={
        <Board
          {...seating}
          onMove={
            open || asked ? (move) => open && setAttempt({ count, feedback, before, asked: { move } }) : undefined
          }
          pending={asked?.move ? [asked.move] : []}
          suggestion={hint}
          places={preview || (boardPerPlayer && shown !== learner) ? [] : (feedback ?? step).places}
          attempt={count}
        />
      }
      tools={
        preview?.tools ?? (
          <>
            <Button look="tool" icon="list" label={t('lessons')} onClick={() => go(['learn', game])} />
            <Button look="tool" icon="back" label={t('back')} shortcut="←" onClick={back} />
            <Button look="tool" icon="hint" label={t('play.hint')} shortcut="H" onClick={askHint} />
            <Button look="tool" icon="undo" label={t('lesson.restart')} onClick={restart} />
            <Button look="tool" icon="next" label={t('lesson.skip')} shortcut="→" onClick={skip} />
          </>
        )
      }
    >
      {ended ? task : response}
      <Seats {...seating} />
      <Cards view={view} />
      <ScoreSheet {...seating} />
    </Screen>
  );
}

/** A lesson, from the first step that is not done. */
export function LessonScreen({ game, name }: { game: GameName; name: string }): JSX.Element {
  const { latest, error } = useAnswer('lessons', { game });
  const [chosen, setChosen] = useScreenState<number | null>(`lesson:${game}/${name}`, null);
  const lesson = latest?.lessons.find(({ key }) => key === name);
  const index = chosen ?? Math.max(0, lesson?.steps.findIndex((_, at) => !isStepDone(game, name, at)) ?? 0);
  // Pinned, or passing the step would bring up the next at once.
  useTask(lesson?.key, () => setChosen(index));
  const step = lesson?.steps[index];
  if (!lesson || !step) return <Waiting error={error ?? (latest && t('lesson.missing'))} />;
  const goTo = (target: number): void => (target < lesson.steps.length ? setChosen(target) : go(['learn', game]));
  return <LessonStep key={index} game={game} lesson={lesson} step={step} index={index} onGo={goTo} />;
}
