import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n';
import { Problem } from './controls';

export function useTitle(title: string): void {
  useEffect(() => void (document.title = title === 'Kibitzer' ? title : `${title} · Kibitzer`), [title]);
}

interface ScreenProps {
  title: string;
  /** How much of a phone's height the stage takes: a square, or all that is left. */
  shape: 'square' | 'tall';
  /** Whether the panel starts with an answer, for whose beginning a tall stage leaves room. */
  answers?: boolean;
  top: ComponentChildren;
  stage: ComponentChildren;
  tools: ComponentChildren;
  children: ComponentChildren;
}

/** A board with its panel: beside it on a wide screen, and around it on a narrow one. */
export function Screen({ title, shape, answers, top, stage, tools, children }: ScreenProps): JSX.Element {
  useTitle(title);
  return (
    <div class={`screen ${shape}${answers ? ' answers' : ''}`}>
      <h1 class="unseen">{title}</h1>
      <div class="main">
        <div class="top">{top}</div>
        <div class="stage">{stage}</div>
        <div class="tools">{tools}</div>
      </div>
      <div class="panel">{children}</div>
    </div>
  );
}

export function Page({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  useTitle(title);
  return (
    <div class="page stack">
      <h1>{title}</h1>
      {children}
    </div>
  );
}

const UNNOTICED_MS = 400;

/** Words about a wait, which appear only if it is long enough to be noticed. */
function Delayed({ children }: { children: string }): JSX.Element {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), UNNOTICED_MS);
    return () => clearTimeout(timer);
  }, []);
  return <p role="status">{due && <span class="thinking">{children}</span>}</p>;
}

/** In place of a screen whose first answer has not come. */
export const Waiting = ({ error }: { error?: string }): JSX.Element => (
  <div class="page">{error ? <Problem>{error}</Problem> : <Delayed>{t('site.waiting')}</Delayed>}</div>
);
