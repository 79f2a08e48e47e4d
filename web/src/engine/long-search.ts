import { useState } from 'preact/hooks';
import { engine } from '.';
import { language } from '../i18n';
import { useTask } from '../task';
import { showError } from '../ui/notice';
import type { AdviceRequest } from './client';
import { isSettled } from './hooks';
import type { Advice } from './protocol';

/** A request must name a time. Nobody waits for this one, which is over eleven days. */
const ENDLESS_SECONDS = 1e6;
const TICK_MS = 1000;

interface Progress {
  advice: Advice;
  /** How long it has run. */
  seconds: number;
  /** Whether `advice` is still the answer that was there when it started. */
  inherited: boolean;
  /** Whether it has had all the time that a guest gets for a search. */
  capped?: boolean;
  /** The search before it, which stands if this one is stopped before it has got further. */
  earlier?: Progress;
}

export interface LongSearch {
  /** Absent until it has been started for this question. */
  state?: Progress & { thinking: boolean };
  /** The answer that is shown stands until the search has examined more. */
  start(shown: Advice): void;
  stop(): void;
}

/**
 * A search that is not anytime divides its time in advance, so it is run again and again, for twice as long. A guest's is
 * run once, for as long as the server allows, since more of them would get no further.
 */
async function think(
  { command, time = 1, ...keys }: AdviceRequest,
  anytime: boolean,
  shown: Advice,
  signal: AbortSignal,
  show: (advice: Advice) => void,
): Promise<void> {
  let best = shown;
  const accept = (advice: Advice): void => show((best = advice));
  const onInterim = (soFar: Advice): void => void (soFar.examined > best.examined && accept(soFar));
  const first = anytime || engine.isRationed() ? ENDLESS_SECONDS : 2 * Math.max(time, shown.seconds);
  for (let seconds = first; seconds <= ENDLESS_SECONDS && !isSettled(best); seconds *= 2) {
    const options = { channel: 'search', signal, onInterim, long: true } as const;
    const advice = await engine.ask(command, { ...keys, time: seconds }, options);
    if (advice.cancelled) return onInterim(advice);
    accept(advice);
  }
}

/**
 * Thinks on until it is stopped, the question changes or the component goes. Its last answer is kept, and is there again
 * when the question comes back.
 */
export function useLongSearch(question: AdviceRequest | undefined, anytime: boolean): LongSearch {
  const request = question ? JSON.stringify([question, language()]) : '';
  const [searches, setSearches] = useState<Record<string, Progress>>({});
  const [running, setRunning] = useState<string>();
  const thinking = running === request;
  const latest = searches[request];
  const progress = latest?.inherited && !thinking ? latest.earlier : latest;
  const stop = (): void => setRunning(undefined);

  useTask(thinking ? request : undefined, (signal) => {
    if (!question || !progress) return;
    const update = (change: Partial<Progress>): void =>
      setSearches((all) => ({ ...all, [request]: { ...progress, ...all[request], ...change } }));
    const begun = performance.now();
    const clock = setInterval(() => update({ seconds: (performance.now() - begun) / 1000 }), TICK_MS);
    signal.addEventListener('abort', () => {
      clearInterval(clock);
      stop();
    });
    think(question, anytime, progress.advice, signal, (advice) => update({ advice, inherited: false }))
      .then(() => engine.isRationed() && update({ capped: true, inherited: false }))
      .catch(showError)
      .finally(stop);
  });
  return {
    state: progress && { ...progress, thinking },
    start(advice) {
      if (!question) return;
      setSearches((all) => ({ ...all, [request]: { advice, seconds: 0, inherited: true, earlier: progress } }));
      setRunning(request);
    },
    stop,
  };
}
