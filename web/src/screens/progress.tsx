import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Backlog } from '../coach/backlog';
import { type PastGame, usePastGames } from '../coach/history';
import { Practise } from '../coach/practise';
import { SeatField } from '../coach/seat-field';
import { Trend } from '../coach/trend';
import { engine } from '../engine';
import { useAnswer } from '../engine/hooks';
import type { GameName, Insights, MistakeKind } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { startGame, usualSetup } from '../game/start';
import { formatNumber, t } from '../i18n';
import { MISTAKES } from '../puzzles/sets';
import { href } from '../router';
import { download } from '../storage/files';
import { Button, Card, Problem } from '../ui/controls';
import { Icon } from '../ui/icons';
import { showError } from '../ui/notice';
import { Page, Waiting } from '../ui/screen';

const LINKED_EXAMPLES = 3;
/** Each takes a search. */
const MOST_PUZZLES = 10;

const percent = (share: number | undefined): string => (share === undefined ? '–' : `${formatNumber(100 * share)}%`);
const pointsText = (points: number): string => formatNumber(points, Number.isInteger(points) ? 0 : 1);

const reviewLink = ({ subject }: PastGame, ...ply: string[]): string => href('review', subject.item.id, '0', ...ply);

function Trends({ insights: { games, accuracy, rating, loss, luck } }: { insights: Insights }): JSX.Element {
  const decisions = { name: t('fortune.decisions'), values: games.map((each) => -each.loss) };
  const fortunes = { name: t('fortune.luck'), values: games.map((each) => each.luck) };
  const accuracies = games.map((each) => (each.accuracy === undefined ? undefined : 100 * each.accuracy));
  const skill = t(luck === undefined ? 'fortune.decisions' : 'fortune');
  return (
    <>
      <Card title={`${t('review.accuracy')}: ${percent(accuracy)}`}>
        <Trend
          label={t('progress.byGame', { what: t('review.accuracy') })}
          series={[{ name: '', values: accuracies }]}
          unit={10}
        />
      </Card>
      {rating !== undefined && (
        <Card title={`${t('progress.rating')}: ${formatNumber(rating)}`}>
          <Trend
            label={t('progress.byGame', { what: t('progress.rating') })}
            series={[{ name: '', values: games.map((each) => each.rating) }]}
            unit={200}
          />
          <p class="faint">{t('progress.ratingHelp')}</p>
        </Card>
      )}
      <Card title={skill}>
        <p>
          {t('progress.lost', { points: formatNumber(loss, 1) })}{' '}
          {luck !== undefined &&
            t(luck < 0 ? 'progress.badLuck' : 'progress.goodLuck', { points: formatNumber(Math.abs(luck), 1) })}
        </p>
        <Trend
          label={t('progress.byGame', { what: skill })}
          series={luck === undefined ? [decisions] : [decisions, fortunes]}
          unit={4}
          signed
        />
      </Card>
    </>
  );
}

function Kind({ game, kind, counted }: { game: GameName; kind: MistakeKind; counted: PastGame[] }): JSX.Element {
  const { theme, title, lesson, loss } = kind;
  const examples = kind.examples.flatMap((example) => {
    const past = counted[example.game - 1];
    return past ? [{ ...example, past }] : [];
  });
  return (
    <section class="card kind" aria-label={title}>
      <h3>{title}</h3>
      <p class="faint">{t('progress.kind', { count: examples.length, points: pointsText(loss) })}</p>
      <ul>
        {examples.slice(0, LINKED_EXAMPLES).map(({ game: number, ply, loss: lost, past }) => (
          <li key={`${number} ${ply}`}>
            <a href={reviewLink(past, String(ply))}>
              <Icon name="analyse" />
              {t('progress.example', { game: number, move: ply + 1, points: pointsText(lost) })}
            </a>
          </li>
        ))}
        <li>
          <a href={href('lesson', game, lesson)}>
            <Icon name="book" />
            {t('progress.lesson', { title: kind.lesson_title })}
          </a>
        </li>
      </ul>
      <Practise
        game={game}
        label={t('progress.practise')}
        mistakes={examples.slice(0, MOST_PUZZLES).map(({ past, ply }) => ({ text: past.subject.text, ply, theme }))}
        set={`${MISTAKES}-${theme}`}
      />
    </section>
  );
}

function GameList({ insights, counted }: { insights: Insights; counted: PastGame[] }): JSX.Element {
  const rows = counted.map((past, index) => {
    const { accuracy, rating, loss = 0, luck } = insights.games[index] ?? {};
    const figures = [
      `${t('review.accuracy')} ${percent(accuracy)}`,
      rating !== undefined && `${t('progress.rating')} ${formatNumber(rating)}`,
      `${t('fortune.decisions')} ${formatNumber(-loss, 1, true)}`,
      luck !== undefined && `${t('fortune.luck')} ${formatNumber(luck, 1, true)}`,
    ];
    return (
      <li key={past.subject.name}>
        <a href={reviewLink(past)}>
          <b class="rank">{index + 1}</b>
          <span>
            {past.title}
            <small>{figures.flatMap((words) => (words ? words.replace(' ', '\u00a0') : [])).join(' · ')}</small>
          </span>
        </a>
      </li>
    );
  });
  return <ul class="saved card">{rows.reverse()}</ul>;
}

/** Asks who the user was. An answer stays in sight, so that it can be corrected. */
function Unclaimed({ past }: { past: PastGame[] }): JSX.Element | null {
  const asked = useRef(new Set<string>()).current;
  for (const { subject, seat } of past) if (seat === undefined) asked.add(subject.name);
  if (asked.size === 0) return null;
  return (
    <Card title={t('seat.which')}>
      {past.map(
        ({ subject, whole, title }) =>
          asked.has(subject.name) && <SeatField key={subject.name} label={title} subject={subject} whole={whole} />,
      )}
    </Card>
  );
}

/** The user over all their reviewed games of one kind. */
export function Progress({ game }: { game: GameName }): JSX.Element {
  const past = usePastGames(game);
  const counted = past?.filter(({ performance }) => performance) ?? [];
  const keys = { game, games: counted.flatMap(({ performance }) => performance ?? []) };
  const { latest: insights, error } = useAnswer('insights', counted.length > 0 ? keys : undefined);
  if (!past) return <Waiting />;

  const adapter = gameOf({ game });
  const own = past.filter(({ seat }) => seat !== 0);
  const save = (): void =>
    void engine
      .ask('insights', { ...keys, report: true })
      .then(({ report = '' }) => download('progress', report, 'html'), showError);
  return (
    <Page title={`${t('progress')}: ${t(adapter.words.title)}`}>
      {error && <Problem>{error}</Problem>}
      {counted.length === 0 && <p>{t('progress.none')}</p>}
      {own.length === 0 && (
        <Button
          look="primary"
          icon="play"
          label={t('home.play')}
          onClick={() => startGame(adapter, usualSetup(adapter))}
        />
      )}
      <Backlog waiting={own.filter(({ reviewed }) => !reviewed)} />
      <Unclaimed past={past} />
      {insights && (
        <>
          <Trends insights={insights} />
          <h2>{t('progress.kinds')}</h2>
          {insights.kinds.length === 0 && <p class="faint">{t('review.noTurningPoints')}</p>}
          {insights.kinds.map((kind) => (
            <Kind key={kind.theme} game={game} kind={kind} counted={counted} />
          ))}
          <h2>{t('progress.games')}</h2>
          <GameList insights={insights} counted={counted} />
          <Button icon="download" label={t('review.report')} onClick={save} />
        </>
      )}
    </Page>
  );
}
