import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { EngineError } from '../engine/client';
import { t } from '../i18n';
import { useTask } from '../task';
import { Button, Problem } from '../ui/controls';
import type { PastGame } from './history';
import { makeReview } from './review';

/** Reviews the games that have no review, newest first. One that fails does not stop the rest, unless a guest's time is used up. */
export function Backlog({ waiting }: { waiting: PastGame[] }): JSX.Element | null {
  const [run, setRun] = useState<{ games: PastGame[]; done: number }>();
  const [failures, setFailures] = useState<string[]>([]);
  useTask(run && 'running', (signal) => {
    const games = run?.games ?? [];
    setFailures([]);
    void (async () => {
      for (const [index, { subject, title }] of games.entries()) {
        try {
          await makeReview(subject, signal, ({ done, total }) => setRun({ games, done: index + done / total }));
        } catch (error) {
          const { message, code } = error as EngineError;
          setFailures((earlier) => [...earlier, `${title}: ${message}`]);
          if (code === 'serve.engine_time') break;
        }
      }
      if (!signal.aborted) setRun(undefined);
    })();
  });
  if (!run && waiting.length === 0) return null;

  const total = run?.games.length ?? 0;
  return (
    <section class="card">
      <p role="status">
        {run
          ? t('progress.reviewing', { number: Math.min(total, Math.floor(run.done) + 1), total })
          : t('progress.waiting', { count: waiting.length })}
      </p>
      <div class="row backlog">
        <Button
          look={run ? 'plain' : 'primary'}
          label={t('progress.review', { count: run ? total : waiting.length })}
          onClick={!run && (() => setRun({ games: [...waiting].reverse(), done: 0 }))}
        />
        {run && <Button icon="stop" label={t('advice.stop')} onClick={() => setRun(undefined)} />}
      </div>
      {run && <progress value={run.done} max={total} aria-label={t('review')} />}
      {failures.map((failure) => (
        <Problem key={failure}>{failure}</Problem>
      ))}
    </section>
  );
}
