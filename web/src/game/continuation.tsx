import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../engine';
import { useAnswer } from '../engine/hooks';
import type { Area, Explanation, Move, View } from '../engine/protocol';
import { t } from '../i18n';
import { clamp } from '../lists';
import { useTask } from '../task';
import { Button } from '../ui/controls';
import type { Action, KeyActions } from '../ui/keys';
import { branchedAt } from './record';
import { analyse, startWith } from './start';
import { recordOf, treeOf } from './tree';

const STEP_MS = 700;

interface Followed {
  round: string;
  /** The explained move, and then those that follow it. They are kept, since a search may go on and find others. */
  moves: string[];
  areas?: Area[];
  step: number;
  running: boolean;
}

/** What a screen shows in place of its own board, status, tools and keys. */
interface Preview {
  board: { view: View; areas?: Area[] };
  status: string;
  tools: JSX.Element;
  keys: KeyActions;
}

export interface Continuation {
  /** Starts and ends the preview. Absent for a reason that has no continuation. */
  button?: JSX.Element;
  preview?: Preview;
}

/** Steps through the moves that a reason foresees, and saves nothing. It ends when the position or `round` changes. */
export function useContinuation(
  view: View | undefined,
  told: (Move & Explanation) | undefined,
  round = told?.move,
): Continuation {
  const [state, setState] = useState<Followed>();
  const key = `${round} ${view?.position}`;
  const followed = state?.round === key ? state : undefined;
  const close = (): void => setState(undefined);
  useTask(state && !followed ? key : undefined, close);

  const before = view?.history.length ?? 0;
  const position = view && followed && branchedAt(view.position, before, followed.moves);
  const ply = before + (followed?.step ?? 0);
  const { latest } = useAnswer('view', position ? { position, ply } : undefined);
  const goTo = (step: number, running = false): void =>
    setState(followed && { ...followed, step, running: running && step < followed.moves.length });
  useTask(followed?.running ? String(followed.step) : undefined, (signal) => {
    setTimeout(() => signal.aborted || goTo((followed?.step ?? 0) + 1, true), STEP_MS);
  });

  const { continuation = [], areas, move = '' } = told ?? {};
  const open = (): void => setState({ round: key, moves: [move, ...continuation], areas, step: 1, running: false });
  const button =
    followed || continuation.length > 0 ? (
      <Button label={t('continuation')} pressed={!!followed} onClick={followed ? close : open} />
    ) : undefined;
  if (!view || !followed || !position) return { button };

  const { step, moves, running } = followed;
  const by = (steps: number): Action => {
    const target = clamp(step + steps, 0, moves.length);
    return target !== step && (() => goTo(target));
  };
  const [first, back, forward, last] = [by(-Infinity), by(-1), by(1), by(Infinity)];
  const analyseHere = (): void =>
    startWith(engine.ask('view', { position }), (whole) => analyse(whole, { ...treeOf(recordOf(whole)), ply }));
  return {
    button,
    preview: {
      board: { view: latest ?? view, areas: followed.areas },
      status: t('continuation.step', { step, total: moves.length }),
      keys: { Home: first, ArrowLeft: back, ArrowRight: forward, End: last, Escape: close },
      tools: (
        <>
          <Button look="tool" icon="back" label={t('back')} shortcut="←" onClick={back} />
          <Button look="tool" icon="next" label={t('analysis.next')} shortcut="→" onClick={forward} />
          <Button look="tool" icon="last" label={t('analysis.last')} shortcut="End" onClick={last} />
          <Button
            look="tool"
            icon={running ? 'pause' : 'play'}
            label={t(running ? 'play.pause' : 'continuation.run')}
            onClick={() => goTo(forward ? step : 0, !running)}
          />
          <Button look="tool" icon="analyse" label={t('analyse')} onClick={analyseHere} />
          <Button look="tool" icon="close" label={t('close')} shortcut="Esc" onClick={close} />
        </>
      ),
    },
  };
}
