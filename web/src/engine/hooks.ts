import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { engine } from '.';
import { language } from '../i18n';
import { Observable, useObserved } from '../observable';
import { server } from '../storage/local';
import { useTask } from '../task';
import { showError } from '../ui/notice';
import type { AdviceRequest } from './client';
import type { About, Advice, Answer, Command, Keys, View } from './protocol';
import type { ChannelName } from './transport';

const KEPT_ANSWERS = 200;
const FIRST_LOOK_SECONDS = 0.05;
const UNNOTICED_MS = 400;

interface Outcome<Result> {
  request: string;
  /** The one that it is worded in. */
  language: string;
  answer?: Result;
  error?: string;
}

const kept = new Map<string, Outcome<unknown>>();

const requestOf = <C extends Command>(command: C, keys: Keys<C>): string => JSON.stringify([command, keys]);

function keep<Result>(outcome: Outcome<Result>): Outcome<Result> {
  kept.delete(outcome.request);
  kept.set(outcome.request, outcome);
  for (const oldest of kept.keys()) {
    if (kept.size <= KEPT_ANSWERS) break;
    kept.delete(oldest);
  }
  return outcome;
}

/** Saves asking for a view that came as the answer to something else. */
export function rememberView(view: View): void {
  keep({ request: requestOf('view', { position: view.position }), language: language(), answer: view });
}

/** What `useAnswer` has lately been told, if anything. */
export const keptAnswer = <C extends Command>(command: C, keys: Keys<C>): Answer<C> | undefined =>
  kept.get(requestOf(command, keys))?.answer as Answer<C> | undefined;

export interface AnswerState<Result> {
  answer?: Result;
  /** The answer, or until that comes the one before, so that a board does not flicker. */
  latest?: Result;
  error?: string;
}

/**
 * For a command whose answer depends on its keys alone, and so can be kept. When the language changes it asks again, but
 * the old answer stands meanwhile, so that a game goes on without an engine.
 */
export function useAnswer<C extends Command>(command: C, keys: Keys<C> | undefined): AnswerState<Answer<C>> {
  const request = keys && requestOf(command, keys);
  const [own, setOwn] = useState<Outcome<Answer<C>>>();
  const outcome = own?.request === request ? own : (kept.get(request ?? '') as typeof own);
  const { answer, error } = outcome ?? {};
  const latest = useRef(answer);
  if (outcome || !keys) latest.current = answer;

  useTask(request && outcome?.language !== language() ? language() + request : undefined, (signal) => {
    if (!keys || !request) return;
    const asked = { request, language: language() };
    engine.ask(command, keys, { signal }).then(
      (fresh) => setOwn(keep({ ...asked, answer: fresh })),
      (failure: Error) => setOwn({ ...asked, error: failure.message }),
    );
  });
  return { answer, latest: latest.current, error };
}

/** Whether a wait has lasted long enough to be noticed, so that what is on the screen must not pass for its answer. */
export function useOverdue(waiting: boolean): boolean {
  const [overdue, setOverdue] = useState(false);
  useTask(String(waiting), (signal) => {
    setOverdue(false);
    if (waiting) setTimeout(() => signal.aborted || setOverdue(true), UNNOTICED_MS);
  });
  return waiting && overdue;
}

/** It is asked for first of all, so it is there before any view. A guest asks for it only when a screen does. */
const about = new Observable<About | undefined>(undefined);
let aboutAsked = false;

function askAbout(): void {
  if (!aboutAsked) engine.ask('about', {}).then((answer) => about.set(answer), showError);
  aboutAsked = true;
}

function warmUp(): void {
  if (server.state.value === 'loading' || engine.isRationed()) return;
  engine.warmUp();
  askAbout();
}

server.state.listeners.add(warmUp);
warmUp();

export function useAbout(): About | undefined {
  useLayoutEffect(askAbout, []);
  return useObserved(about);
}

export interface AdviceState {
  advice?: Advice;
  thinking: boolean;
  error?: string;
}

/** Whether more thought could not change it. */
export const isSettled = ({ moves }: Advice): boolean =>
  moves.every(({ kind }) => kind === 'exact' || kind === 'immediate');

/** A quick first answer, and then ever better ones. */
export function useAdvice(question: AdviceRequest | undefined, channel: ChannelName = 'search'): AdviceState {
  const request = question && JSON.stringify([question, language()]);
  const [state, setState] = useState<AdviceState & { request?: string }>();

  useTask(request, (signal) => {
    if (!question) return;
    const { command, time, ...keys } = question;
    const show = (advice: Advice, thinking: boolean): void => setState({ request, advice, thinking });
    const ask = (seconds: number | undefined, onInterim?: (advice: Advice) => void): Promise<Advice> =>
      engine.ask(command, { ...keys, time: seconds }, { channel, signal, onInterim });
    const think = async (): Promise<void> => {
      const first = await ask(FIRST_LOOK_SECONDS);
      const settled = isSettled(first);
      show(first, !settled);
      if (settled) return;
      show(await ask(time, (soFar) => soFar.seconds > FIRST_LOOK_SECONDS && show(soFar, true)), false);
    };
    think().catch((error: Error) => setState({ request, thinking: false, error: error.message }));
  });
  return state && state.request === request ? state : { thinking: request !== undefined };
}
