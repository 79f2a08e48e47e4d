import type { CascadiaView } from '../../engine/protocol';
import { t } from '../../i18n';
import type { RoomProps } from '../../rooms/connection';
import { seatName } from '../../rooms/seats';
import { useTabState } from '../../storage/tab';
import { boardOf, emptyEntry, type Entry, type EntryBoard, entryOf } from '../entry/entry';
import { useUndo } from '../entry/history';
import type { BoardState } from '../entry/state';
import { boardIn, entryBoardOf, sentOf } from './boards';
import { useCopy } from './copy';
import { changeDrafts, draftsOf, useDrafts } from './drafts';
import { type OwnBoard, useOwnBoards } from './own-boards';
import { useSettings } from './own-settings';

/** All that the screen of a shared sheet is drawn from. `change` takes only what is this browser's to change. */
export interface SheetState extends BoardState, RoomProps {
  /** The room's score. It is the `answer` too, once it has all that was entered here. */
  view?: CascadiaView;
  answer?: CascadiaView;
  /** What the others' photos have left in doubt. */
  doubts: string[];
  ownBoards: OwnBoard[];
  /** The board that is shown, if it is one of those. */
  own?: OwnBoard;
  show(player: number): void;
  /** Whether the user has chosen the board that is shown. */
  hasPicked: boolean;
  undo?: () => void;
  redo?: () => void;
}

/** The headline says who is missing, and the usual advice on that is for one phone. */
const withoutMissingBoards = (view: CascadiaView): CascadiaView => ({
  ...view,
  score: { ...view.score, doubts: view.score.doubts.filter(({ kind }) => kind !== 'no_board') },
  flaws: view.flaws.filter(({ kind }) => kind !== 'no_board'),
});

export function useSheetState(props: RoomProps): SheetState {
  const { code } = props.connection;
  const { room, you, view: sent } = props.event;
  const drafts = useDrafts(code);
  const [settings, setSettings] = useSettings(props, drafts.patch);
  const ownBoards = useOwnBoards(props, drafts, settings);
  // Taking a seat shows its board.
  const [picked, setPicked] = useTabState(`shared.player ${code}`, { player: 0, among: [] as number[] });
  const player = you.seats.findLast((seat) => !picked.among.includes(seat)) ?? picked.player;
  const ownOf = (seat: number): OwnBoard | undefined => ownBoards.find((board) => board.seat === seat);
  const own = ownOf(player);

  // A table without any board is read as quick scores that lack everything.
  const isBegun = room.seats.some((seat) => boardIn(seat)?.tiles?.length || boardIn(seat)?.corridors);
  const view = sent?.game === 'cascadia' && isBegun ? withoutMissingBoards(sent) : undefined;
  // The others' boards are taken as the engine read them, since any client may have written them.
  const read = view ? entryOf(view) : emptyEntry(1);
  const names = room.seats.map((_, index) => seatName(room, index + 1));
  const doubts = room.seats.flatMap((seat, index) => {
    const count = Number(boardIn(seat)?.unsure);
    return count > 0 && !ownOf(index + 1) ? [t('photo.unchecked', { name: names[index], count })] : [];
  });
  const entryWith = (boardFrom: (own: OwnBoard) => EntryBoard): Entry => ({
    ...emptyEntry(1),
    settings,
    playersGiven: true,
    cardsGiven: true,
    accepted: drafts.accepted,
    boards: room.seats.map(({ name = '' }, index) => {
      const entered = ownOf(index + 1);
      return { ...(entered ? boardFrom(entered) : boardOf(read, index + 1)), name };
    }),
  });
  const entry = { ...entryWith(({ edited }) => edited.board), quick: own?.edited.quick };
  // A saved sheet has one mode for all its boards, so each is kept in the one form in which it counts.
  const copy = entryWith(({ edited }) => ({ ...entryBoardOf(sentOf(edited)), unsure: edited.board.unsure }));
  useCopy(props, { ...copy, notes: doubts, quick: copy.boards.some(({ corridors }) => corridors) });

  const { remember, undo, redo } = useUndo(`${code} ${player}`, own?.edited, (edited) => edited && own?.save(edited));
  const change = (next: Entry): void => {
    if (next.accepted !== entry.accepted) changeDrafts(code, () => ({ accepted: next.accepted }));
    if (you.seats.length > 0) setSettings(next.settings);
    const board = boardOf(next, player);
    if (!own || (board === boardOf(entry, player) && next.quick === entry.quick)) return;
    remember();
    own.save({ board, quick: !!next.quick, settings: next.settings });
  };
  const setMode: SheetState['setMode'] = (mode) => {
    const quick = mode === 'quick';
    // A photo sets the mode right after its board, which `own` does not have yet.
    if (draftsOf(code).boards[player]?.quick !== quick) own?.save({ ...own.edited, quick });
  };

  const isCurrent = !drafts.patch && ownBoards.every(({ state }) => state === 'stored');
  return {
    ...props,
    entry,
    player: player || 1,
    names,
    doubts,
    forAdvice: false,
    view,
    answer: isCurrent ? view : undefined,
    ownBoards,
    own,
    show: (seat) => setPicked({ player: seat, among: you.seats }),
    hasPicked: picked.player > 0,
    change,
    setMode,
    undo: own && undo,
    redo: own && redo,
  };
}
