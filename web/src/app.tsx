import { PlatformStatus } from '#platform';
import { PlayFriend, Room } from '#together';
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { Arrival } from './correspondence/arrival';
import './correspondence/item-type';
import { NewCorrespondence } from './correspondence/setup';
import { engine } from './engine';
import { useAbout } from './engine/hooks';
import { asPlayed, canShow, findGame, games, itemTypeOf } from './game/adapter';
import { downloaderOf, useSaved } from './game/saved';
import { language, languageNames, t } from './i18n';
import { useObserved } from './observable';
import { go, href, route } from './router';
import { Analysis } from './screens/analysis';
import { Home } from './screens/home';
import { Learn } from './screens/learn';
import { LessonScreen } from './screens/lesson';
import { Library } from './screens/library';
import { Link } from './screens/link';
import { Play } from './screens/play';
import { Progress } from './screens/progress';
import { Puzzles } from './screens/puzzles';
import { ReviewScreen } from './screens/review';
import { NewGame } from './screens/setup';
import { items, storageKeyOf } from './storage/items';
import { server, unsaved } from './storage/local';
import { prefer, preferences } from './storage/preferences';
import { Button, Dialog, Segments } from './ui/controls';
import { notice } from './ui/notice';
import { Waiting } from './ui/screen';

function Routed({ parts: [name, ...rest] }: { parts: string[] }): JSX.Element {
  const [id = '', topic = '', first] = rest;
  const item = useObserved(items).get(id);
  if (useObserved(server.state) === 'loading') return <Waiting />;
  if (!name) return <Home />;
  if (name === 'games') return <Library />;
  if (name === 'link') return topic === 'correspondence' ? <Arrival parts={rest} /> : <Link parts={rest} />;
  if (name === 'room') return <Room parts={rest} />;
  const game = findGame(id);
  if (game) {
    if (name === 'new') return <NewGame game={game} />;
    if (name === 'friend') return <PlayFriend game={game} />;
    if (name === 'by-link') return <NewCorrespondence game={game} />;
    if (name === 'learn') return <Learn game={game.name} />;
    if (name === 'progress') return <Progress game={game.name} />;
    if (name === 'lesson') return <LessonScreen game={game.name} name={topic} />;
    if (name === 'puzzles') return <Puzzles game={game.name} theme={topic} first={first} />;
  }
  if (item && canShow(item)) {
    const played = asPlayed(item);
    if (name === 'review' && (played.kind === 'play' || played.kind === 'analysis'))
      return <ReviewScreen item={played} line={topic} ply={first} />;
    const type = itemTypeOf(item);
    if (type) return <type.Screen item={item} />;
    if (item.kind === 'play') return <Play item={item} />;
    if (item.kind === 'analysis') return <Analysis item={item} />;
  }
  return <Waiting error={t('error.missing')} />;
}

/** A screen that fails leaves the rest of the app standing. */
function ErrorBoundary({ children }: { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary(reportError) as [Error | undefined, unknown];
  return error ? <Waiting error={t('error.screen', { message: error.message })} /> : <>{children}</>;
}

function PreferencesDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { theme } = preferences.value;
  const themes = ['system', 'light', 'dark'] as const;
  return (
    <Dialog title={t('preferences')} onClose={onClose}>
      <Segments
        label={t('language')}
        value={language()}
        options={languageNames()}
        onChange={(chosen) => prefer({ language: chosen })}
      />
      <Segments
        label={t('theme')}
        value={theme}
        options={themes.map((name) => [name, t(`theme.${name}`)])}
        onChange={(chosen) => prefer({ theme: chosen })}
      />
      <p class="faint">{[t('keys'), ...games.flatMap(({ words }) => (words.keys ? [t(words.keys)] : []))].join(' ')}</p>
      <p class="faint">Kibitzer {useAbout()?.version}</p>
    </Dialog>
  );
}

function Notices(): JSX.Element {
  const passing = useObserved(notice);
  const lost = useObserved(engine.lost);
  const refused = useObserved(unsaved);
  const store = useObserved(server.state);
  const endangered = useSaved().find((item) => refused.includes(storageKeyOf(item)));
  const act = (): void => {
    notice.set(undefined);
    passing?.action?.run();
  };
  return (
    <div class="notices" role="status">
      {store === 'refused' ? <p>{t('error.refused')}</p> : lost && <p>{t('error.lost')}</p>}
      {store === 'failing' && refused.length === 0 && <p>{t('error.unkept')}</p>}
      {refused.length > 0 && store !== 'synced' && (
        <p>
          {t('error.unsaved')}
          {endangered && <Button label={t('error.rescue')} onClick={downloaderOf(endangered)} />}
        </p>
      )}
      {passing && (
        <p>
          {passing.text}
          {passing.action && <Button label={passing.action.label} onClick={act} />}
        </p>
      )}
    </div>
  );
}

export function App(): JSX.Element {
  const { theme } = useObserved(preferences);
  const lang = language();
  const parts = useObserved(route);
  const [choosing, setChoosing] = useState(false);
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    const dark = matchMedia('(prefers-color-scheme: dark)');
    const apply = (): void =>
      void document.documentElement.classList.toggle('dark', theme === 'system' ? dark.matches : theme === 'dark');
    apply();
    dark.addEventListener('change', apply);
    return () => dark.removeEventListener('change', apply);
  }, [lang, theme]);
  useLayoutEffect(() => scrollTo(0, 0), [parts]);

  return (
    <>
      <header>
        <a href={href()}>
          <img src="icon.svg" alt="" width={28} height={28} />
          Kibitzer
        </a>
        <PlatformStatus />
        <Button icon="list" label={t('library')} onClick={() => go(['games'])} />
        <Button look="bare" icon="sliders" label={t('preferences')} onClick={() => setChoosing(true)} />
      </header>
      <main>
        <ErrorBoundary key={parts.join()}>
          <Routed parts={parts} />
        </ErrorBoundary>
        {choosing && <PreferencesDialog onClose={() => setChoosing(false)} />}
        <Notices />
        {games.map((game) => (
          <div
            key={game.name}
            class="definitions"
            aria-hidden="true"
            // eslint-disable-next-line no-restricted-syntax -- It is a file of the project, and holds no text of users.
            dangerouslySetInnerHTML={{ __html: game.symbols }}
          />
        ))}
      </main>
    </>
  );
}
