import type { JSX } from 'preact';
import { useAnswer } from '../engine/hooks';
import type { GameName, Puzzles } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { t } from '../i18n';
import { unique } from '../lists';
import { useObserved } from '../observable';
import { ALL, missesWords, MISTAKES, mistakesOf, puzzleSet } from '../puzzles/sets';
import { go, href } from '../router';
import { countIn, isStepDone, ownMistakes, progress } from '../storage/progress';
import { Button, Problem } from '../ui/controls';
import { Icon, type IconName } from '../ui/icons';
import { Page } from '../ui/screen';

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

/** The sets that have puzzles, of those that are named. */
function Sets({ game, names, shipped }: { game: GameName; names: string[]; shipped: Puzzles }): JSX.Element {
  return (
    <ul class="saved topics card">
      {names.map((name) => {
        const { title, own, puzzles } = puzzleSet(game, name, shipped);
        return (
          puzzles.length > 0 && (
            <Topic
              key={name}
              to={['puzzles', game, name]}
              icon={own ? 'warning' : 'hint'}
              title={title}
              detail={missesWords(puzzles)}
              done={countIn(puzzles, 'solved')}
              total={puzzles.length}
            />
          )
        );
      })}
    </ul>
  );
}

/** A game's lessons and themes of puzzles, with what is done of each. */
export function Learn({ game }: { game: GameName }): JSX.Element {
  useObserved(progress);
  const course = useAnswer('lessons', { game });
  const shipped = useAnswer('puzzles', { game });
  const error = course.error ?? shipped.error;
  const themes = shipped.latest?.themes.map(({ key }) => key) ?? [];
  // A list by theme says nothing new while all the mistakes are of one.
  const ownThemes = unique(ownMistakes(game).map(({ theme }) => theme));
  const own = [MISTAKES, ...(ownThemes.length > 1 ? ownThemes.map(mistakesOf) : [])];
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
      {shipped.latest && <Sets game={game} names={[ALL, ...own, ...themes]} shipped={shipped.latest} />}
      <p class="faint">{t('puzzles.help')}</p>
      <Button icon="chart" label={t('progress')} onClick={() => go(['progress', game])} />
    </Page>
  );
}
