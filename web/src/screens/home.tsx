import { RoomList } from '#together';
import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import noticesAddress from 'virtual:notices-address';
import { useAbout } from '../engine/hooks';
import { type Game, games, type Tool } from '../game/adapter';
import { Open } from '../game/open';
import { botName, HUMAN } from '../game/players';
import { SavedList, useSaved } from '../game/saved';
import { startAnalysis, startGame, startTool, usualSetup } from '../game/start';
import { t } from '../i18n';
import { go } from '../router';
import { Button } from '../ui/controls';
import { Icon } from '../ui/icons';
import { useTitle } from '../ui/screen';

const RECENT = 3;

interface GameCardProps {
  game: Game;
  /** Whether it was asked to start something, and the engine is not there yet. */
  starting: boolean;
  onStart(game: Game): void;
}

function GameCard({ game, starting, onStart }: GameCardProps): JSX.Element {
  const setup = usualSetup(game);
  const title = t(game.words.title);
  const seats = setup.seats.map((seat) =>
    seat === HUMAN ? t('setup.person') : t('setup.bot', { bot: botName(seat) }),
  );
  const starter = (start: typeof startGame) => (): void => {
    onStart(game);
    start(game, setup);
  };
  return (
    <section class="card game" aria-label={title}>
      <div class="picture">
        <game.Picture />
      </div>
      <h2>{title}</h2>
      <p class={starting ? 'faint thinking' : 'faint'} aria-live="polite">
        {starting ? t('site.starting') : [game.settingsWords(setup.settings), ...seats].filter(Boolean).join(' · ')}
      </p>
      <div class="actions">
        <Button look="primary" icon="play" label={t('home.play')} onClick={starter(startGame)} />
        <Button icon="people" label={t('home.friend')} onClick={() => go(['friend', game.name])} />
        <Button label={t('home.setUp')} onClick={() => go(['new', game.name])} />
        <Button label={t('learn')} onClick={() => go(['learn', game.name])} />
        <Button label={t('analyse')} onClick={starter(startAnalysis)} />
        <Button label={t('progress')} onClick={() => go(['progress', game.name])} />
      </div>
    </section>
  );
}

const ToolCard = ({ tool }: { tool: Tool }): JSX.Element => (
  <button type="button" class="card tool-card" onClick={() => startTool(tool)}>
    <Icon name={tool.icon} />
    <span>
      <strong>{t(tool.title)}</strong>
      <small>{t(tool.summary)}</small>
    </span>
  </button>
);

export function Home(): JSX.Element {
  useTitle('Kibitzer');
  const saved = useSaved().slice(0, RECENT);
  const [started, setStarted] = useState<Game>();
  const starting = useAbout() ? undefined : started;
  return (
    <div class="page wide stack">
      <h1>{t('home.title')}</h1>
      <RoomList recent={RECENT} />
      <div class="columns">
        {games.map((game) => (
          <GameCard key={game.name} game={game} starting={starting === game} onStart={setStarted} />
        ))}
      </div>
      {games.map(
        ({ name, words, tools }) =>
          tools.length > 0 && (
            <Fragment key={name}>
              {words.tools && <h2>{t(words.tools)}</h2>}
              <div class="columns">
                {tools.map((tool) => (
                  <ToolCard key={tool.kind} tool={tool} />
                ))}
              </div>
            </Fragment>
          ),
      )}
      {saved.length > 0 && <h2>{t('home.recent')}</h2>}
      {saved.length > 0 && <SavedList saved={saved} />}
      <Open look="plain" />
      {games.map(
        ({ name, words }) =>
          words.credit && (
            <p key={name} class="faint">
              {t(words.credit)}
            </p>
          ),
      )}
      <a class="faint footnote" href={noticesAddress} target="_blank">
        {t('site.notices')}
      </a>
    </div>
  );
}
