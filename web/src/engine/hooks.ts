import { useRef, useState } from 'preact/hooks';
import { useTask } from '../task';
import { engine } from '.';
import { language } from '../i18n';
import type { AdviceRequest, ChannelName } from './client';
import type { About, Advice, Answer, Command, Keys, View } from './protocol';

const KEPT_ANSWERS = 200;
const FIRST_LOOK_SECONDS = 0.05;
const UNNOTICED_MS = 400;

const answers = new Map<string, unknown>();

function keep(request: string, answer: unknown): void {
  answers.delete(request);
  answers.set(request, answer);
  for (const oldest of answers.keys()) {
    if (answers.size <= KEPT_ANSWERS) break;
    answers.delete(oldest);
  }
}

/** Saves asking for a view that came as the answer to something else. */
export function rememberView(view: View): void {
  keep(JSON.stringify(['view', { position: view.position }]), view);
}

export interface AnswerState<Result> {
  answer?: Result;
  /** The answer, or until that comes the one before, so that a board does not flicker. */
  latest?: Result;
  error?: string;
}

/** For a command whose answer depends on its keys alone, and so can be kept. */
export function useAnswer<C extends Command>(command: C, keys: Keys<C> | undefined): AnswerState<Answer<C>> {
  const request = keys && JSON.stringify([command, keys]);
  const [outcome, setOutcome] = useState<{ request: string; answer?: Answer<C>; error?: string }>();
  const own = outcome?.request === request ? outcome : undefined;
  const answer = own?.answer ?? (answers.get(request ?? '') as Answer<C> | undefined);
  const latest = useRef(answer);
  if (answer || !keys || own?.error) latest.current = answer;

  useTask(answer ? undefined : request, (signal) => {
    if (!keys || !request) return;
    engine.ask(command, keys, { signal }).then(
      (fresh) => {
        keep(request, fresh);
        setOutcome({ request, answer: fresh });
      },
      (error: Error) => setOutcome({ request, error: error.message }),
    );
  });
  return { answer, latest: latest.current, error: own?.error };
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

export const useAbout = (): About | undefined => useAnswer('about', {}).answer;

export interface AdviceState {
  advice?: Advice;
  thinking: boolean;
  error?: string;
}

/** A quick first answer, and then ever better ones. */
export function useAdvice(question: AdviceRequest | undefined, channel: ChannelName = 'search'): AdviceState {
  const request = question && JSON.stringify([question, language()]);
  const [state, setState] = useState<AdviceState & { request?: string }>();

  useTask(request, (signal) => {
    if (!question) return;
    const { command, time, ...keys } = { ...question, language: language() };
    const show = (advice: Advice, thinking: boolean): void => setState({ request, advice, thinking });
    const ask = (seconds: number | undefined, onInterim?: (advice: Advice) => void): Promise<Advice> =>
      engine.ask(command, { ...keys, time: seconds }, { channel, signal, onInterim });
    const think = async (): Promise<void> => {
      const first = await ask(FIRST_LOOK_SECONDS);
      const settled = first.moves.every(({ kind }) => kind === 'exact' || kind === 'immediate');
      show(first, !settled);
      if (settled) return;
      show(await ask(time, (soFar) => soFar.seconds > FIRST_LOOK_SECONDS && show(soFar, true)), false);
    };
    think().catch((error: Error) => setState({ request, thinking: false, error: error.message }));
  });
  return state && state.request === request ? state : { thinking: request !== undefined };
}
