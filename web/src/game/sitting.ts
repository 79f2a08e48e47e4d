import { useState } from 'preact/hooks';
import { engine } from '../engine';
import { rememberView, useAnswer } from '../engine/hooks';
import type { Played, View } from '../engine/protocol';
import { type GameItem, updateItem } from '../storage/items';
import { useTask } from '../task';
import { prefersStillness } from '../ui/motion';
import { complain } from '../ui/notice';
import { HUMAN } from './players';
import { summaryOf } from './start';

/** The least time for a bot's move, so that a person can follow it. */
const PACE_MS = { dots: 380, cascadia: 1500 };
const CAPTURE_PACE_MS = 200;

/** A game in progress: it sends people's moves, asks the bots for theirs, and saves each. */
export interface Sitting {
  view?: View;
  error?: string;
  /** Every move, with those that were undone. */
  moves: Played[];
  ply: number;
  botThinking: boolean;
  paused: boolean;
  setPaused(paused: boolean): void;
  goTo(ply: number): void;
  /** Each is absent while it cannot be done. */
  play?: (move: string) => void;
  undo?: () => void;
  redo?: () => void;
  resign?: () => void;
}

export function useSitting(item: GameItem): Sitting {
  const whole = useAnswer('view', { position: item.text });
  const shown = useAnswer('view', { position: item.text, ply: item.ply });
  const [paused, setPaused] = useState(false);
  const view = shown.answer;
  const moves = whole.latest?.history ?? [];
  const ply = item.ply ?? moves.length;
  const isHuman = (player: number | undefined): boolean => item.seats[(player ?? 0) - 1] === HUMAN;
  const live = view && !view.over ? view : undefined;
  const [tapped] = item.pending;
  const botThinking = !!live && !isHuman(live.turn) && item.ply === undefined && !paused;

  const adopt = (next: View): void => {
    rememberView(next);
    updateItem(item, ({ pending }) => ({
      text: next.position,
      ply: undefined,
      summary: summaryOf(next),
      pending: !next.over && isHuman(next.turn) ? pending.slice(1) : [],
    }));
  };

  useTask(live && tapped && `${tapped} ${live.position}`, (signal) => {
    if (!live || !tapped) return;
    engine.ask('play', { position: live.position, move: tapped }, { signal }).then(adopt, (error: Error) => {
      updateItem(item, () => ({ pending: [] }));
      complain(error);
    });
  });

  useTask(botThinking ? live.position : undefined, (signal) => {
    if (!live) return;
    const { position, turn, game, history } = live;
    const again = game === 'dots' && history.at(-1)?.player === turn;
    const pace = new Promise((resolve) =>
      setTimeout(resolve, prefersStillness() ? 0 : again ? CAPTURE_PACE_MS : PACE_MS[game]),
    );
    const move = async (): Promise<void> => {
      const advice = await engine.ask(
        'advise',
        { position, bot: item.seats[turn - 1] ?? '', top: 1 },
        { lane: 'search', signal },
      );
      await pace;
      adopt(await engine.ask('play', { position, move: advice.moves[0]?.move ?? '' }, { signal }));
    };
    move().catch((error: Error) => {
      setPaused(true);
      complain(error);
    });
  });

  const goTo = (target: number): void =>
    updateItem(item, () => ({ ply: target < moves.length ? target : undefined, pending: [] }));
  // Undo and redo stop where a person is to move.
  const isStop = ({ player }: Played): boolean => isHuman(player) || !item.seats.includes(HUMAN);
  const before = moves.findLastIndex((played, index) => index < ply && isStop(played));
  const after = moves.findIndex((played, index) => index > ply && isStop(played));
  const unresign = (): void => void engine.ask('view', { position: item.text, ply }).then(adopt, complain);
  const person = live && (isHuman(live.turn) ? live.turn : item.seats.indexOf(HUMAN) + 1);

  return {
    view: shown.latest,
    error: shown.error,
    moves,
    ply,
    botThinking,
    paused,
    setPaused,
    goTo,
    play:
      live && isHuman(live.turn)
        ? (move) =>
            updateItem(item, ({ pending }) => ({ pending: pending.includes(move) ? pending : [...pending, move] }))
        : undefined,
    undo: tapped ? () => goTo(ply) : view?.score.forfeit ? unresign : before >= 0 ? () => goTo(before) : undefined,
    redo: item.ply === undefined ? undefined : () => goTo(after < 0 ? moves.length : after),
    resign:
      live && person
        ? () => void engine.ask('resign', { position: live.position, player: person }).then(adopt, complain)
        : undefined,
  };
}
