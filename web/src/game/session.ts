import { useMemo, useState } from 'preact/hooks';
import { engine } from '../engine';
import { rememberView, useAnswer } from '../engine/hooks';
import type { View } from '../engine/protocol';
import { t } from '../i18n';
import { range } from '../lists';
import { go } from '../router';
import { createItem, type GameItem, updateItem } from '../storage/items';
import { useTask } from '../task';
import { prefersStillness } from '../ui/motion';
import { announce, showError } from '../ui/notice';
import { gameOf } from './adapter';
import { continuedWith, treeOfGame } from './lines';
import { usePendingMove } from './pending';
import { HUMAN } from './players';
import { viewKeys } from './record';
import { standInFor } from './result';
import { summaryOf } from './start';
import { type Tree, treeOf } from './tree';
import { type UndoControls, undoControls } from './undo';

interface GameViews {
  /** The position to draw. While the engine is asked for the next one, it is still the one before. */
  view?: View;
  /** The same position, once it is known to be the item's. Only this one may be played in. */
  current?: View;
  /** The game to its last move. */
  whole?: View;
  /** Every move, with those that were undone or left. */
  tree: Tree;
  error?: string;
}

/** A game in progress: it sends people's moves, asks the bots for theirs, and saves each. */
export interface GameSession extends GameViews, UndoControls {
  botThinking: boolean;
  paused: boolean;
  setPaused(paused: boolean): void;
  /** The people who can resign now. */
  mayResign: number[];
  resign(player: number): void;
  /** Each is absent while it cannot be done. `resume` lets a bot play on from an earlier move. */
  play?: (move: string) => void;
  resume?: () => void;
}

function useGameViews(item: GameItem): GameViews {
  const { answer: whole, latest: lastWhole } = useAnswer('view', { position: item.text });
  const shownText = item.variations?.[(item.line ?? 0) - 1]?.text ?? item.text;
  const { answer, latest, error } = useAnswer('view', viewKeys(shownText, item.ply));
  const tree = useMemo(
    () => (lastWhole ? treeOfGame(item, lastWhole) : treeOf({ text: item.text, moves: [] })),
    [item, lastWhole],
  );
  return { view: latest, current: whole && answer, whole, tree, error };
}

/** Keeps the score in the list of games that of the position shown. */
function useSummary(item: GameItem, { current, whole }: GameViews): void {
  const result = whole?.over && item.ply !== undefined ? summaryOf(whole).totals : undefined;
  const summary = current && { ...summaryOf(current), result };
  const key = JSON.stringify(summary);
  useTask(key === JSON.stringify(item.summary) ? undefined : key, () => updateItem(item, () => ({ summary })));
}

/** Who moves for a player: a person, a bot, or the bot that stands in for someone who has resigned. */
export const seatOf = ({ seats }: GameItem, view: View, player: number | undefined): string =>
  standInFor(view, player) ?? seats[(player ?? 0) - 1] ?? '';

const isHuman = (item: GameItem, view: View, player: number | undefined): boolean =>
  seatOf(item, view, player) === HUMAN;

/** Saves `next` as the game's last position. Taps that are left over stay for as long as a person is to move. */
function continueGame(item: GameItem, { tree, whole }: GameViews, next: View): void {
  rememberView(next);
  const change = ({ pending }: GameItem): Partial<GameItem> => ({
    ...continuedWith(tree, next),
    pending: !next.over && isHuman(item, next, next.turn) ? pending.slice(1) : [],
  });
  if (!whole?.over) return updateItem(item, change);
  // A finished game keeps its result, so playing on from one of its moves is a new game.
  updateItem(item, (now) => {
    go(['play', createItem({ ...now, ...change(now) }).id]);
    announce(t('play.forked'));
    return { line: undefined, ply: undefined, pending: [], summary: summaryOf(whole) };
  });
}

export async function botMove(view: View, bot: string, signal: AbortSignal): Promise<View> {
  const { position } = view;
  const pace = new Promise((resolve) => setTimeout(resolve, prefersStillness() ? 0 : gameOf(view).botPaceMs(view)));
  const advice = await engine.ask('advise', { position, bot, top: 1 }, { channel: 'search', signal });
  await pace;
  return engine.ask('play', { position, move: advice.moves[0]?.move ?? '' }, { signal });
}

/** Returns who is resigning, and the way to resign. The resignation waits until there is a `view` to make it in. */
function useResignation(
  view: View | undefined,
  onResigned: (next: View) => void,
): [player: number | undefined, resign: (player: number) => void] {
  const [player, setPlayer] = useState<number>();
  useTask(view && player ? `${player} ${view.position}` : undefined, (signal) => {
    if (!view || view.over || !player) return setPlayer(undefined);
    engine
      .ask('resign', { position: view.position, player }, { signal })
      .finally(() => setPlayer(undefined))
      .then(onResigned, showError);
  });
  return [player, setPlayer];
}

export function useGameSession(item: GameItem): GameSession {
  const views = useGameViews(item);
  const { current, tree } = views;
  const live = current && !current.over ? current : undefined;
  const continueWith = (next: View): void => continueGame(item, views, next);
  useSummary(item, views);

  const [tapped] = item.pending;
  usePendingMove(live?.position, tapped, continueWith, () => updateItem(item, () => ({ pending: [] })));
  const [resigning, resign] = useResignation(tapped ? undefined : current, continueWith);

  const [paused, setPaused] = useState(false);
  const rewound = item.ply !== undefined;
  const botToMove = !!live && !isHuman(item, live, live.turn);
  const botThinking = botToMove && !rewound && !paused;
  useTask(botThinking && !resigning ? live.position : undefined, (signal) => {
    if (!live) return;
    botMove(live, seatOf(item, live, live.turn), signal).then(continueWith, (error: Error) => {
      setPaused(true);
      showError(error);
    });
  });

  const mayTap = (pending: string[]): boolean =>
    !!live &&
    !resigning &&
    isHuman(item, live, pending.length > 0 ? gameOf(live).moverAfter(live, pending) : live.turn);
  const play = (move: string): void =>
    updateItem(item, ({ pending }) =>
      mayTap(pending) && !pending.includes(move) ? { pending: [...pending, move] } : {},
    );

  return {
    ...views,
    ...undoControls(item, tree, current, continueWith),
    botThinking,
    paused,
    setPaused,
    mayResign: live ? range(live.players, 1).filter((player) => isHuman(item, live, player)) : [],
    resign,
    play: mayTap(item.pending) ? play : undefined,
    resume: botToMove && rewound ? () => continueWith(live) : undefined,
  };
}
