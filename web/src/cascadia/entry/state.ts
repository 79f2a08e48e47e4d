import { engine } from '../../engine';
import { useAnswer, useOverdue } from '../../engine/hooks';
import type { CascadiaView } from '../../engine/protocol';
import { playerName } from '../../game/players';
import { range } from '../../lists';
import { updateItem } from '../../storage/items';
import { useScreenState } from '../../storage/tab';
import { useTask } from '../../task';
import { showError } from '../../ui/notice';
import {
  boardOf,
  enteredTable,
  type Entry,
  type EntryItem,
  followed,
  hasPlayers,
  isFilled,
  lacksOpening,
  moverOf,
} from './entry';
import { type History, useHistory } from './history';
import { strayTiles } from './remarks';

/** What the engine makes of an entry: it writes the file, and then reads it. */
interface Reading {
  text?: string;
  /** Of the entry as it is now. `view` is the same, or until that comes the one before. */
  answer?: CascadiaView;
  view?: CascadiaView;
  error?: string;
  /** The answer has been awaited so long that the one before must not pass for it. */
  overdue: boolean;
}

/** All that the screen of the table assistant or the score sheet is drawn from. */
export interface EntryState extends History, Reading {
  item: EntryItem;
  forAdvice: boolean;
  /** Whether it is the assistant's table, and its game is not over. */
  inPlay: boolean;
  mode: EntryItem['mode'];
  setMode(mode: EntryItem['mode']): void;
  asksSetup: boolean;
  setAsksSetup(asks: boolean): void;
  names: string[];
  /** Whose board is shown. */
  player: number;
  show(player: number): void;
  /** The table, while the assistant follows its game and nothing about it has to be entered. */
  following?: CascadiaView;
  /** Absent while the engine has not yet read the table as it is now. */
  play?(move: string): void;
  /** The move that is on its way to the engine. */
  pending?: string;
}

/** What it takes to enter one board, by touch or from a photo. */
export type BoardState = Pick<EntryState, 'entry' | 'player' | 'names' | 'forAdvice' | 'change' | 'setMode'>;

/** The first player with a board, going round from the one to move. */
export function nextWithBoard(entry: Entry): number {
  const { boards } = entry;
  const turn = moverOf(entry);
  const order = range(boards.length, turn - 1).map((seat) => seat % boards.length);
  return (order.find((seat) => boards[seat]?.tiles.length) ?? turn - 1) + 1;
}

/** Whether a view, which may be of the entry before its last change, still shows the turn that is being played. */
const showsTurn = (view: CascadiaView, entry: Entry): boolean =>
  view.turn === moverOf(entry) &&
  !lacksOpening(entry) &&
  entry.market.every(({ tile, token }, slot) => tile === view.market[slot]?.tile && token === view.market[slot]?.token);

export function useReading(entry: Entry, forAdvice: boolean): Reading {
  const table = enteredTable(entry, forAdvice);
  const written = useAnswer('write_table', table && { table });
  const read = useAnswer('view', written.latest && { position: written.latest.position });
  const text = written.answer?.position;
  const view = read.latest?.game === 'cascadia' ? read.latest : undefined;
  const answer = text && read.answer ? view : undefined;
  const error = written.error ?? read.error;
  return { text, answer, view, error, overdue: useOverdue(!!table && !answer && !error) };
}

/** Has the engine follow a move. The move belongs to the table at which it was tapped, and is dropped if that is undone. */
function useFollowedMove(
  id: string,
  { entry, change, changeBy }: History,
  text: string | undefined,
): [string | undefined, (move: string) => void] {
  const [tapped, setTapped] = useScreenState<{ move: string; text?: string } | undefined>(
    `entry.move ${id}`,
    undefined,
  );
  const pending = tapped?.text === text ? tapped?.move : undefined;
  useTask(tapped && text && `${tapped.move} ${text}`, (signal) => {
    if (!text || !pending) return setTapped(undefined);
    const made = { position: text, move: pending };
    const keep = (after: Entry): void =>
      boardOf(entry, moverOf(entry)).tiles.length > 0
        ? changeBy({ player: moverOf(entry), players: entry.boards.length, ...made }, after)
        : change(after);
    engine
      .ask('follow', made, { signal })
      .then((table) => keep(followed(entry, table)), showError)
      .finally(() => setTapped(undefined));
  });
  return [pending, (move) => setTapped({ move, text })];
}

export function useEntryState(item: EntryItem): EntryState {
  const history = useHistory(item);
  const { entry } = history;
  const forAdvice = item.kind === 'table';
  const mode = forAdvice ? item.mode : entry.quick ? 'quick' : 'tiles';
  const reading = useReading(entry, forAdvice);
  const { view, answer } = reading;
  const [settingUp, setAsksSetup] = useScreenState(`entry.setup ${item.id}`, !entry.boards.some(isFilled));
  const asksSetup = settingUp || (forAdvice && !hasPlayers(entry));
  const [pending, play] = useFollowedMove(item.id, history, reading.text);

  const [stray] = strayTiles(view, entry);
  const following = mode === 'advice' && !asksSetup && !stray && view && showsTurn(view, entry) ? view : undefined;
  const [picked, show] = useScreenState(`entry.player ${item.id}`, forAdvice ? nextWithBoard(entry) : 1);
  // The board that was just played on stays in sight until the market is refilled.
  useTask(following?.legal || following?.opponent ? answer?.position : undefined, () => show(nextWithBoard(entry)));
  useTask(mode === 'advice' && stray?.player ? stray.message : undefined, () => show(stray?.player ?? picked));

  return {
    ...history,
    ...reading,
    item,
    forAdvice,
    inPlay: forAdvice && !view?.over,
    mode,
    setMode: (next) => updateItem(item, (now) => ({ mode: next, entry: { ...now.entry, quick: next === 'quick' } })),
    asksSetup,
    setAsksSetup,
    names: entry.boards.map(({ name }, seat) => playerName(seat + 1, name)),
    player: Math.min(picked, entry.boards.length),
    show,
    following,
    play: answer && play,
    pending,
  };
}
