import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Graph } from '../coach/graph';
import { collectMistakes, useReview } from '../coach/review';
import { Summary } from '../coach/summary';
import { gradeName, GradeSign, isFault, lossWords, CoachComment } from '../coach/comment';
import { engine } from '../engine';
import type { Review } from '../engine/protocol';
import { useAnswer } from '../engine/hooks';
import { gameOf } from '../game/adapter';
import { MoveList } from '../game/moves';
import { HUMAN, PlayerMark } from '../game/players';
import { namesOf } from '../game/result';
import { Seats } from '../game/seats';
import { useShownBoard } from '../game/shown';
import { analyse, playFrom, startWith, USUAL_BOT } from '../game/start';
import { lineOf, recordOf, treeOf } from '../game/tree';
import { t } from '../i18n';
import { range } from '../lists';
import { go } from '../router';
import { download } from '../storage/files';
import type { AnalysisItem, GameItem } from '../storage/items';
import { useTabState } from '../storage/tab';
import { useTask } from '../task';
import { Button, Card, Problem, Segments } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { announce, showError } from '../ui/notice';
import { Page, Screen, Waiting } from '../ui/screen';
import { MISTAKES } from './puzzles';

interface Reviewed {
  item: GameItem | AnalysisItem;
  text: string;
  review: Review;
}

const seatsOf = (item: Reviewed['item']): string[] => (item.kind === 'play' ? item.seats : []);

function PractiseMistakes({ item, text, review }: Reviewed): JSX.Element {
  const [searching, setSearching] = useState(false);
  const seats = seatsOf(item);
  const isLearner = (player: number): boolean => !seats.includes(HUMAN) || seats[player - 1] === HUMAN;
  useTask(searching ? text : undefined, (signal) => {
    collectMistakes(item.game, text, review, isLearner, signal)
      .then(
        (first) => (first ? go(['puzzles', item.game, MISTAKES, first]) : announce(t('review.noPuzzles'))),
        showError,
      )
      .finally(() => setSearching(false));
  });
  const any = review.moves.some(({ player, grade }) => isLearner(player) && isFault(grade));
  return (
    <Button label={t(searching ? 'review.searching' : 'review.practise')} onClick={any && (() => setSearching(true))} />
  );
}

function Finished(props: Reviewed): JSX.Element {
  const { item, text, review } = props;
  const game = gameOf(item);
  const { moves, turning_points: turningPoints } = review;
  const [{ ply, side }, setPlace] = useTabState(`review:${item.id}/${item.updated}`, {
    ply: turningPoints[0] ?? 0,
    side: 'played',
  });
  const asked = useAnswer('view', { position: text, ply });
  const view = asked.latest;
  const [shown, onShow] = useShownBoard(view);
  const goTo = (target: number): void => setPlace({ ply: target, side: 'played' });
  const step = (target: number): (() => void) | false => target !== ply && target in moves && (() => goTo(target));
  const nextFault = step(moves.findIndex(({ grade }, index) => index > ply && isFault(grade)));
  useKeys({ ArrowLeft: step(ply - 1), ArrowRight: step(ply + 1), Home: step(0), End: step(moves.length - 1) });

  // Until the next position has come, the words stay with the one that is drawn.
  const number = view?.history.length ?? 0;
  const judged = moves[number];
  if (!view || !judged) return <Waiting error={asked.error} />;
  const seating = { view, names: namesOf(view, seatsOf(item)), shown, onShow };
  const told =
    side === 'best' && judged.better ? { ...judged.better, move: judged.best, parts: judged.best_parts } : judged;

  const tryAgain = (before: number): void =>
    startWith(engine.ask('view', { position: text, ply: before }), (start) => {
      const seats = range(start.players).map((seat) => seatsOf(item)[seat] ?? USUAL_BOT);
      // Whoever takes over a bot's move changes places with that bot.
      const mover = seats[start.turn - 1] ?? USUAL_BOT;
      playFrom(
        start,
        seats.map((seat, index) => (index + 1 === start.turn ? HUMAN : seat === HUMAN ? mover : seat)),
      );
    });
  const analyseHere = (): void =>
    startWith(engine.ask('view', { position: text }), (whole) => analyse(whole, { ...treeOf(recordOf(whole)), ply }));

  const grade = told === judged ? judged.grade : 'best';
  const words = (
    <CoachComment
      tone={grade}
      title={[
        t('review.move', { number: number + 1 }),
        gradeName(grade),
        ...(grade !== 'best' && judged.loss >= 0.05 ? [lossWords(judged)] : []),
      ].join(' · ')}
      text={told.reason}
    >
      {judged.better && (
        <Segments
          label={t('review.show')}
          value={side}
          options={[
            ['played', t('review.played')],
            ['best', t('review.better')],
          ]}
          onChange={(chosen) => setPlace({ ply, side: chosen })}
        />
      )}
    </CoachComment>
  );

  return (
    <Screen
      title={`${t('review')}: ${t(game.words.title)}`}
      shape={game.shape}
      top={
        <>
          <Seats {...seating} />
          {/* On a phone, a tall board leaves no room below it. */}
          {game.shape === 'tall' && words}
        </>
      }
      stage={<game.Board {...seating} suggestion={told} places={told.places} />}
      tools={
        <>
          <Button look="tool" icon="back" label={t('back')} shortcut="←" onClick={step(ply - 1)} />
          <Button look="tool" icon="next" label={t('analysis.next')} shortcut="→" onClick={step(ply + 1)} />
          <Button look="tool" icon="warning" label={t('review.nextFault')} onClick={nextFault} />
          <Button look="tool" icon="play" label={t('review.retry')} onClick={() => tryAgain(ply)} />
          <Button look="tool" icon="analyse" label={t('analyse')} onClick={analyseHere} />
        </>
      }
    >
      {review.cancelled && <Problem>{t('review.hurried')}</Problem>}
      {game.shape === 'square' && words}
      <Card title={t(game.words.graph)}>
        <Graph label={t(game.words.graph)} review={review} ply={ply} onGo={goTo} />
      </Card>
      <Card title={t('review.turningPoints')}>
        {turningPoints.length === 0 && <p class="faint">{t('review.noTurningPoints')}</p>}
        {moves.map(
          (move, index) =>
            turningPoints.includes(index) && (
              <div key={index} class="turning">
                <button type="button" aria-current={index === ply} onClick={() => goTo(index)}>
                  <small>{index + 1}</small>
                  <PlayerMark player={move.player} />
                  <game.MoveLabel move={move} view={view} />
                  <GradeSign grade={move.grade} />
                  <small>{move.changes_result ? t('review.decisive') : move.loss >= 0.05 && lossWords(move)}</small>
                </button>
                <Button look="bare" icon="play" label={t('review.retryHere')} onClick={() => tryAgain(index)} />
              </div>
            ),
        )}
      </Card>
      <Summary players={review.players} names={seating.names} />
      <div class="actions">
        <PractiseMistakes {...props} />
        <Button
          icon="download"
          label={t('review.report')}
          onClick={() => download('review', review.report ?? '', 'html')}
        />
      </div>
      <MoveList
        game={game}
        view={view}
        tree={{ lines: [{ text, moves, from: 0 }], line: 0, ply: ply + 1 }}
        marks={moves.map(({ grade }, index) => (
          <GradeSign key={index} grade={grade} />
        ))}
        onGo={(_, after) => goTo(after - 1)}
      />
    </Screen>
  );
}

export function ReviewScreen({ item }: { item: Reviewed['item'] }): JSX.Element {
  const text = item.kind === 'play' ? item.text : lineOf(item.tree).text;
  const { review, progress, error } = useReview(text);
  if (error || review?.moves.length === 0) return <Waiting error={error ?? t('review.empty')} />;
  if (review) return <Finished key={text} item={item} text={text} review={review} />;
  return (
    <Page title={`${t('review')}: ${t(gameOf(item).words.title)}`}>
      <label class="card">
        <span class="thinking">
          {progress ? t('review.progress', { done: progress.done, total: progress.total }) : t('thinking')}
        </span>
        <progress value={progress?.done ?? 0} max={progress?.total ?? 1} />
      </label>
    </Page>
  );
}
