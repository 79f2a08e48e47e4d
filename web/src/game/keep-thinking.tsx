import type { JSX } from 'preact';
import { isSettled } from '../engine/hooks';
import type { LongSearch } from '../engine/long-search';
import type { Advice } from '../engine/protocol';
import { clockText, t } from '../i18n';
import { Button } from '../ui/controls';

/** Starts and stops a long search, and says how long it has run. `advice` is the answer that is shown. */
export function KeepThinking({ search, advice }: { search: LongSearch; advice?: Advice }): JSX.Element {
  const { state } = search;
  const start = advice && !isSettled(advice) && !state?.capped && (() => search.start(advice));
  return (
    <div class="keep-thinking">
      <Button
        icon={state?.thinking ? 'stop' : 'play'}
        label={t(state?.thinking ? 'advice.stop' : 'advice.keepThinking')}
        onClick={state?.thinking ? search.stop : start}
      />
      {state && (
        <p class="faint" role="timer">
          <strong>
            {t(state.thinking ? 'advice.thinkingFor' : 'advice.thoughtFor', { time: clockText(state.seconds) })}
          </strong>
          {state.capped ? t('advice.capped') : state.inherited && t('advice.inherited')}
        </p>
      )}
    </div>
  );
}
