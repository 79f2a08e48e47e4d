import type { JSX } from 'preact';
import { useAnswer } from '../engine/hooks';
import type { GameName, Puzzle } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { href } from '../router';
import { countIn, isStepDone, progress, ownMistakes } from '../storage/progress';
import { Problem } from '../ui/controls';
import { Icon, type IconName } from '../ui/icons';
import { Page } from '../ui/screen';
import { ALL, missesWords, MISTAKES } from './puzzles';

interface TopicProps {
  to: string[];
  icon: IconName;
  title: string;
  detail?: string;
  done: number;
  total: number;
}

function Topic({ to, icon, title, detail, done, total }: TopicProps): JSX.Element {
  return (
    <li class={done >= total ? 'done' : undefined}>
      <a href={href(...to)}>
        <Icon name={done >= total ? 'check' : icon} />
        <span>
          <strong>{title}</strong>
          {detail && <small>{detail}</small>}
        </span>
        <small class="tally">
          {done}/{total}
        </small>
      </a>
    </li>
  );
}

/** A game's lessons and themes of puzzles, with what is done of each. */
export function Learn({ game }: { game: GameName }): JSX.Element {
  useObserved(progress);
  const course = useAnswer('lessons', { game });
  const shipped = useAnswer('puzzles', { game });
  const error = course.error ?? shipped.error;
  const { themes = [], puzzles = [] } = shipped.latest ?? {};
  const set = (key: string, title: string, members: Puzzle[]): JSX.Element | false =>
    members.length > 0 && (
      <Topic
        key={key}
        to={['puzzles', game, key]}
        icon={key === MISTAKES ? 'warning' : 'hint'}
        title={title}
        detail={missesWords(members)}
        done={countIn(members, 'solved')}
        total={members.length}
      />
    );
  return (
    <Page title={`${t('learn')}: ${t(gameOf({ game }).words.title)}`}>
      {error && <Problem>{error}</Problem>}
      <h2>{t('lessons')}</h2>
      <ul class="saved topics card">
        {course.latest?.lessons.map(({ key, title, summary, steps }) => (
          <Topic
            key={key}
            to={['lesson', game, key]}
            icon="book"
            title={title}
            detail={summary}
            done={steps.filter((_, index) => isStepDone(game, key, index)).length}
            total={steps.length}
          />
        ))}
      </ul>
      <h2>{t('puzzles')}</h2>
      <ul class="saved topics card">
        {set(ALL, t('puzzles.all'), puzzles)}
        {set(MISTAKES, t('puzzles.mistakes'), ownMistakes(game))}
        {themes.map(({ key, title }) =>
          set(
            key,
            title,
            puzzles.filter(({ theme }) => theme === key),
          ),
        )}
      </ul>
      <p class="faint">{t('puzzles.help')}</p>
    </Page>
  );
}
