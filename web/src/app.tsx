import { PlatformStatus } from '#platform';
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { ArtDefinitions } from './cascadia/art';
import { engine } from './engine';
import { useAbout } from './engine/hooks';
import { downloaderOf, useSaved } from './game/saved';
import { t } from './i18n';
import { useObserved } from './observable';
import { go, href, route } from './router';
import { Analysis } from './screens/analysis';
import { EntryScreen } from './cascadia/entry/screen';
import { Home } from './screens/home';
import { Learn } from './screens/learn';
import { LessonScreen } from './screens/lesson';
import { Library } from './screens/library';
import { Link } from './screens/link';
import { Play } from './screens/play';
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
  if (name === 'link') return <Link parts={rest} />;
  if (id === 'dots' || id === 'cascadia') {
    if (name === 'new') return <NewGame game={id} />;
    if (name === 'learn') return <Learn game={id} />;
    if (name === 'lesson') return <LessonScreen game={id} name={topic} />;
    if (name === 'puzzles') return <Puzzles game={id} theme={topic} first={first} />;
  }
  if (!item) return <Waiting error={t('error.missing')} />;
  if (name === 'review' && 'game' in item) return <ReviewScreen item={item} />;
  if (item.kind === 'play') return <Play item={item} />;
  return item.kind === 'analysis' ? <Analysis item={item} /> : <EntryScreen item={item} />;
}

/** A screen that fails leaves the rest of the app standing. */
function ErrorBoundary({ children }: { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary(reportError) as [Error | undefined, unknown];
  return error ? <Waiting error={t('error.screen', { message: error.message })} /> : <>{children}</>;
}

function PreferencesDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { language, theme } = preferences.value;
  const themes = ['system', 'light', 'dark'] as const;
  return (
    <Dialog title={t('preferences')} onClose={onClose}>
      <Segments
        label={t('language')}
        value={language}
        options={[
          ['en', 'English'],
          ['id', 'Bahasa Indonesia'],
        ]}
        onChange={(chosen) => prefer({ language: chosen })}
      />
      <Segments
        label={t('theme')}
        value={theme}
        options={themes.map((name) => [name, t(`theme.${name}`)])}
        onChange={(chosen) => prefer({ theme: chosen })}
      />
      <p class="faint">{t('keys')}</p>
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
  const { language, theme } = useObserved(preferences);
  const parts = useObserved(route);
  const [choosing, setChoosing] = useState(false);
  useAbout();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    const dark = matchMedia('(prefers-color-scheme: dark)');
    const apply = (): void =>
      void document.documentElement.classList.toggle('dark', theme === 'system' ? dark.matches : theme === 'dark');
    apply();
    dark.addEventListener('change', apply);
    return () => dark.removeEventListener('change', apply);
  }, [language, theme]);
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
        <ArtDefinitions />
      </main>
    </>
  );
}
