import type { JSX } from 'preact';
import { GradeSign, isFault } from '../coach/comment';
import { Graph } from '../coach/graph';
import { Judgement, type Side, toldMove } from '../coach/judgement';
import { Practise } from '../coach/practise';
import { performanceOf, reportOf, type ReviewState, useReview } from '../coach/review';
import { SeatField } from '../coach/seat-field';
import { evidentSeat, ownSeat, type Subject, subjectOf } from '../coach/subject';
import { Summary } from '../coach/summary';
import { TurningPoints } from '../coach/turning-points';
import { engine } from '../engine';
import { useAnswer } from '../engine/hooks';
import type { Review, View } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { useContinuation } from '../game/continuation';
import { MoveList } from '../game/moves';
import { HUMAN } from '../game/players';
import { namesOf, resultWords } from '../game/result';
import { Seats } from '../game/seats';
import { useShownBoard } from '../game/shown';
import { analyse, playFrom, startWith, USUAL_BOT } from '../game/start';
import { recordOf, treeOf } from '../game/tree';
import { t } from '../i18n';
import { range } from '../lists';
import { useObserved } from '../observable';
import { MISTAKES } from '../puzzles/sets';
import { go } from '../router';
import { download } from '../storage/files';
import { progress } from '../storage/progress';
import { useTabState } from '../storage/tab';
import { useTask } from '../task';
import { Button, Card, Problem } from '../ui/controls';
import { type Action, useKeys } from '../ui/keys';
import { showError } from '../ui/notice';
import { Screen, Waiting } from '../ui/screen';

const READING_MS = 1500;

/** Without a move, the user has not chosen one yet. */
interface Place {
  ply?: number;
  side: Side;
}

const usePlace = ({ name, text }: Subject): [Place, (place: Place) => void] =>
  useTabState<Place>(`review:${name}/${text.length}`, { side: 'played' });

/** The first turning point. While the review is being made, the first fault that came, or else the first move. */
function firstToShow({ review, judged }: ReviewState): number {
  if (review) return review.turning_points[0] ?? 0;
  const arrived = [...judged];
  return (arrived.find(([, { grade }]) => isFault(grade)) ?? arrived[0])?.[0] ?? 0;
}

function tryAgain({ text, seats: original, names }: Subject, ply: number): void {
  startWith(engine.ask('view', { position: text, ply }), (start) => {
    // People who played on devices of their own are not here to try again.
    const seats = range(start.players).map((seat) => (names?.[seat] ? USUAL_BOT : (original[seat] ?? USUAL_BOT)));
    // Whoever takes over a bot's move changes places with that bot.
    const mover = seats[start.turn - 1] ?? USUAL_BOT;
    playFrom(
      start,
      seats.map((seat, index) => (index + 1 === start.turn ? HUMAN : seat === HUMAN ? mover : seat)),
    );
  });
}

/** What the user can take away from a review. */
function NextSteps({ subject, whole, review }: { subject: Subject; whole: View; review: Review }): JSX.Element {
  useObserved(progress);
  const { text, seats } = subject;
  const player = review.players.find(({ seat }) => seat === ownSeat(subject, whole));
  const mistakes = player ? performanceOf(text, review, player).mistakes : [];
  const save = (): void =>
    void reportOf(text, review, namesOf(whole, seats, subject.names)).then(
      (page) => download('review', page, 'html'),
      showError,
    );
  return (
    <section class="card">
      {!evidentSeat(subject, whole) && <SeatField label={t('seat.which')} subject={subject} whole={whole} />}
      <div class="actions">
        <Practise
          game={whole.game}
          label={t('review.practise')}
          mistakes={mistakes.map((mistake) => ({ ...mistake, text }))}
          set={MISTAKES}
        />
        <Button icon="chart" label={t('progress')} onClick={() => go(['progress', whole.game])} />
        <Button icon="download" label={t('review.report')} onClick={save} />
      </div>
    </section>
  );
}

function Reviewed({ subject, whole }: { subject: Subject; whole: View }): JSX.Element {
  const { text, seats } = subject;
  const game = gameOf(whole);
  const moves = whole.history;
  const state = useReview(subject);
  const { review, judged } = state;
  const [place, setPlace] = usePlace(subject);
  const { ply = firstToShow(state), side } = place;
  const { latest: view, error } = useAnswer('view', { position: text, ply });
  const [shown, onShow] = useShownBoard(view);
  // Until the next position has come, the words stay with the one that is drawn.
  const current = view && judged.get(view.history.length);
  const told = current && toldMove(current, side);
  const { button, preview } = useContinuation(view, told);
  // A move that the user has had time to start reading stays, though more of the review comes.
  useTask(told && !review && place.ply === undefined ? String(ply) : undefined, (signal) => {
    setTimeout(() => signal.aborted || setPlace({ ply, side }), READING_MS);
  });

  const goTo = (target: number): void => setPlace({ ply: target, side: 'played' });
  const step = (target: number): Action => target !== ply && target in moves && (() => goTo(target));
  const nextFault = step(moves.findIndex((_, index) => index > ply && isFault(judged.get(index)?.grade ?? 'ungraded')));
  useKeys(
    preview?.keys ?? {
      ArrowLeft: step(ply - 1),
      ArrowRight: step(ply + 1),
      Home: step(0),
      End: step(moves.length - 1),
    },
  );
  if (state.error) {
    return (
      <div class="page stack">
        <Problem>{state.error}</Problem>
        <Button label={t('review.again')} onClick={state.again} />
      </div>
    );
  }
  if (!view) return <Waiting error={error} />;

  const names = namesOf(view, seats, subject.names);
  const seating = { view, names, shown, onShow, ...preview?.board };
  const marks = { suggestion: told ?? moves[view.history.length], places: told?.places, against: told?.against };
  const outcome = whole.over ? t('review.result', { result: resultWords(whole, names) }) : t('review.notOver');
  const counted = { done: judged.size, total: moves.length };

  return (
    <Screen
      title={`${t('review')}: ${t(game.words.title)}`}
      shape={game.shape}
      answers
      top={
        <>
          <Seats {...seating} />
          <p class="status" role="status" aria-busy={!review}>
            {preview?.status ?? (review ? outcome : t('review.progress', counted))}
            {!review && <progress value={counted.done} max={counted.total} aria-label={t('review')} />}
          </p>
        </>
      }
      stage={<game.Board {...seating} {...(!preview && marks)} readOnly />}
      tools={
        preview?.tools ?? (
          <>
            <Button look="tool" icon="back" label={t('back')} shortcut="←" onClick={step(ply - 1)} />
            <Button look="tool" icon="next" label={t('analysis.next')} shortcut="→" onClick={step(ply + 1)} />
            <Button look="tool" icon="warning" label={t('review.nextFault')} onClick={nextFault} />
            <Button
              look="tool"
              icon="play"
              label={t('review.retry')}
              onClick={game.isPlayable(view) && (() => tryAgain(subject, ply))}
            />
            <Button
              look="tool"
              icon="analyse"
              label={t('analyse')}
              onClick={() => analyse(whole, { ...treeOf(recordOf(whole)), ply })}
            />
          </>
        )
      }
    >
      <Judgement view={view} judged={current} side={side} onSide={(chosen) => setPlace({ ply, side: chosen })}>
        {button}
      </Judgement>
      {review?.cancelled && (
        <>
          <Problem>{t('review.hurried')}</Problem>
          <Button label={t('review.again')} onClick={state.again} />
        </>
      )}
      {review && (
        <>
          <Card title={t(game.words.graph)}>
            <Graph label={t(game.words.graph)} review={review} ply={ply} onGo={goTo} />
          </Card>
          <TurningPoints view={view} review={review} ply={ply} onGo={goTo} onRetry={(at) => tryAgain(subject, at)} />
          <Summary
            players={review.players.filter(({ seat }) => moves.some(({ player }) => player === seat))}
            names={names}
          />
          <NextSteps subject={subject} whole={whole} review={review} />
        </>
      )}
      <MoveList
        game={game}
        view={view}
        tree={{ lines: [{ text, moves, from: 0 }], line: 0, ply: ply + 1 }}
        marks={moves.map((_, index) => (
          <GradeSign key={index} grade={judged.get(index)?.grade ?? 'ungraded'} />
        ))}
        onGo={(_, after) => goTo(after - 1)}
      />
    </Screen>
  );
}

/** Takes the place out of the address, so that a reload or Back finds the user where they have gone since. */
function Arrival({ subject, ply, rest }: { subject: Subject; ply: number; rest: string[] }): JSX.Element {
  const [, setPlace] = usePlace(subject);
  useTask(String(ply), () => {
    setPlace({ ply, side: 'played' });
    go(rest, { replace: true });
  });
  return <Waiting />;
}

/** The address may name a line of an analysis, and then a move of it. */
export function ReviewScreen({ item, line, ply }: { item: Subject['item']; line: string; ply?: string }): JSX.Element {
  const subject = subjectOf(item, line ? Number(line) : undefined);
  const { answer: whole, error } = useAnswer('view', { position: subject.text });
  if (!whole) return <Waiting error={error} />;
  if (whole.history.length === 0) return <Waiting error={t('review.empty')} />;
  if (ply) {
    const at = ply in whole.history ? Number(ply) || 0 : 0;
    return <Arrival subject={subject} ply={at} rest={['review', item.id, line]} />;
  }
  return <Reviewed key={subject.text} subject={subject} whole={whole} />;
}
