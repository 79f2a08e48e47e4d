import { useMemo, useState } from 'preact/hooks';
import { moversOf } from '../dots/movers';
import { engine } from '../engine';
import { rememberView, useAnswer } from '../engine/hooks';
import type { Played, View } from '../engine/protocol';
import { t } from '../i18n';
import { range } from '../lists';
import { go } from '../router';
import { createItem, type GameItem, updateItem } from '../storage/items';
import { useTask } from '../task';
import { prefersStillness } from '../ui/motion';
import { announce, showError } from '../ui/notice';
import { continuedWith, navigatedTo, treeOfGame, unresigned } from './lines';
import { HUMAN } from './players';
import { hasResignationAt, resignationsOf, viewKeys, withoutLastResignation } from './record';
import { standInFor } from './result';
import { summaryOf } from './start';
import { lineOf, type Tree, treeOf } from './tree';

/** The least time for a bot's move, so that a person can follow it. */
const PACE_MS = { dots: 380, cascadia: 1500 };
const CAPTURE_PACE_MS = 200;

/** A game in progress: it sends people's moves, asks the bots for theirs, and saves each. */
export interface GameSession {
  /** The position that is shown, and the game to its last move. */
  view?: View;
  whole?: View;
  error?: string;
  /** Every move, with those that were undone or left. */
  tree: Tree;
  botThinking: boolean;
  paused: boolean;
  setPaused(paused: boolean): void;
  goTo(line: number, ply: number): void;
  /** The people who can resign now. */
  mayResign: number[];
  resign(player: number): void;
  /** Each is absent while it cannot be done. `resume` lets a bot play on from an earlier move. */
  play?: (move: string) => void;
  undo?: () => void;
  redo?: () => void;
  resume?: () => void;
}

/** Who is to move after the moves that wait for the engine, if that can be known without it. */
function moverAfter(view: View, pending: string[]): number | undefined {
  if (pending.length === 0) return view.turn;
  return view.game === 'dots' ? moversOf(view, pending).at(-1) : undefined;
}

async function botMove({ position, turn, game, history }: View, bot: string, signal: AbortSignal): Promise<View> {
  const again = game === 'dots' && history.at(-1)?.player === turn;
  const pace = new Promise((resolve) =>
    setTimeout(resolve, prefersStillness() ? 0 : again ? CAPTURE_PACE_MS : PACE_MS[game]),
  );
  const advice = await engine.ask('advise', { position, bot, top: 1 }, { channel: 'search', signal });
  await pace;
  return engine.ask('play', { position, move: advice.moves[0]?.move ?? '' }, { signal });
}

/** Keeps the score in the list of games that of the position shown. */
function useSummary(item: GameItem, view: View | undefined, whole: View | undefined): void {
  const result = whole?.over && item.ply !== undefined ? summaryOf(whole).totals : undefined;
  const summary = view && whole && { ...summaryOf(view), result };
  const key = JSON.stringify(summary);
  useTask(key === JSON.stringify(item.summary) ? undefined : key, () => updateItem(item, () => ({ summary })));
}

export function useGameSession(item: GameItem): GameSession {
  const { answer: whole, latest: lastWhole } = useAnswer('view', { position: item.text });
  const shownText = item.variations?.[(item.line ?? 0) - 1]?.text ?? item.text;
  const shown = useAnswer('view', viewKeys(shownText, item.ply));
  const [paused, setPaused] = useState(false);
  const [resigning, setResigning] = useState<number>();
  const view = whole && shown.answer;
  const tree = useMemo(
    () => (lastWhole ? treeOfGame(item, lastWhole) : treeOf({ text: item.text, moves: [] })),
    [item, lastWhole],
  );
  const seatOf = (player: number | undefined): string =>
    (view && standInFor(view, player)) ?? item.seats[(player ?? 0) - 1] ?? '';
  const isHuman = (player: number | undefined): boolean => seatOf(player) === HUMAN;
  const live = view && !view.over ? view : undefined;
  const [tapped] = item.pending;
  const looking = item.ply !== undefined;
  const botThinking = !!live && !isHuman(live.turn) && !looking && !paused;
  useSummary(item, view, whole);

  const adopt = (next: View): void => {
    rememberView(next);
    const change = ({ pending }: GameItem): Partial<GameItem> => ({
      ...continuedWith(tree, next),
      pending: !next.over && isHuman(next.turn) ? pending.slice(1) : [],
    });
    if (!whole?.over) return updateItem(item, change);
    // A finished game keeps its result, so playing on from one of its moves is a new game.
    updateItem(item, (now) => {
      go(['play', createItem({ ...now, ...change(now) }).id]);
      announce(t('play.forked'));
      return { line: undefined, ply: undefined, pending: [], summary: summaryOf(whole) };
    });
  };

  useTask(live && tapped && `${tapped} ${live.position}`, (signal) => {
    if (!live || !tapped) return;
    engine.ask('play', { position: live.position, move: tapped }, { signal }).then(adopt, (error: Error) => {
      updateItem(item, () => ({ pending: [] }));
      showError(error);
    });
  });

  useTask(botThinking && !resigning ? live.position : undefined, (signal) => {
    if (!live) return;
    botMove(live, seatOf(live.turn), signal).then(adopt, (error: Error) => {
      setPaused(true);
      showError(error);
    });
  });

  // It waits for the moves that were tapped before it.
  useTask(view && resigning && !tapped ? `${resigning} ${view.position}` : undefined, (signal) => {
    if (!live || !resigning) return setResigning(undefined);
    engine
      .ask('resign', { position: live.position, player: resigning }, { signal })
      .finally(() => setResigning(undefined))
      .then(adopt, showError);
  });

  // Moves that wait belong to this position, so it is not left until they are played or taken back.
  const goTo = (line: number, ply: number): void =>
    updateItem(item, ({ pending }) => (pending.length > 0 ? {} : navigatedTo(tree, line, ply)));
  const takeBackTap = (): void => updateItem(item, ({ pending }) => ({ pending: pending.slice(0, -1) }));
  const unresign = ({ position }: View): void =>
    void engine.ask('view', { position: withoutLastResignation(position) }).then((before) => {
      if (looking) adopt(before);
      else updateItem(item, ({ text }) => (text === item.text ? unresigned(tree, before) : {}));
    }, showError);

  // Undo and redo stop where a person is to move, or has just resigned.
  const { moves, text } = lineOf(tree);
  const resignations = resignationsOf(text);
  const isStop = ({ player }: Played, index: number): boolean =>
    !item.seats.includes(HUMAN) ||
    resignations.some(({ ply }) => ply === index) ||
    (item.seats[player - 1] === HUMAN && !resignations.some((left) => left.player === player && left.ply < index));
  const before = moves.findLastIndex((played, index) => index < tree.ply && isStop(played, index));
  const after = moves.findIndex((played, index) => index > tree.ply && isStop(played, index));
  const undo = (): GameSession['undo'] => {
    if (tapped) return takeBackTap;
    if (view && (view.score.forfeit || hasResignationAt(view.position, tree.ply))) return () => unresign(view);
    return before >= 0 ? () => goTo(tree.line, before) : undefined;
  };
  const mayTap = (pending: string[]): boolean => !!live && !resigning && isHuman(moverAfter(live, pending));
  const play = (move: string): void =>
    updateItem(item, ({ pending }) =>
      mayTap(pending) && !pending.includes(move) ? { pending: [...pending, move] } : {},
    );

  return {
    view: shown.latest,
    whole,
    error: shown.error,
    tree,
    botThinking,
    paused,
    setPaused,
    goTo,
    mayResign: live ? range(live.players, 1).filter(isHuman) : [],
    resign: setResigning,
    play: mayTap(item.pending) ? play : undefined,
    undo: undo(),
    redo: tree.ply < moves.length && !tapped ? () => goTo(tree.line, after < 0 ? moves.length : after) : undefined,
    resume: live && looking && !isHuman(live.turn) ? () => adopt(live) : undefined,
  };
}
