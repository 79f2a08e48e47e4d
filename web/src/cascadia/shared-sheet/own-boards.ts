import { useRef, useState } from 'preact/hooks';
import type { EngineError } from '../../engine/client';
import type { Settings } from '../../engine/protocol';
import { useObserved } from '../../observable';
import type { RoomProps } from '../../rooms/connection';
import { useTask } from '../../task';
import { boardIn, type Edited, editedOf, fingerprintOf, sentOf, underSettings } from './boards';
import { changeDraft, type Draft, type Drafts } from './drafts';

/** A board goes out once the taps have paused for so long. */
const PAUSE_MS = 300;

/** A board that this browser enters. In a `conflict`, another device of the same seat has changed it meanwhile. */
export interface OwnBoard {
  seat: number;
  edited: Edited;
  state: 'stored' | 'unsent' | 'refused' | 'conflict';
  /** Why the room refused it. */
  reason?: string;
  save(edited: Edited): void;
  /** Ends a conflict in favour of this browser's board, or of the room's. */
  keep(): void;
  drop(): void;
}

interface Refusal {
  /** What was refused, and under which settings. */
  attempt: string;
  reason: string;
}

/** The boards of the user's seats. Each is sent until the room shows it, so nothing depends on an answer arriving. */
export function useOwnBoards({ connection, event }: RoomProps, drafts: Drafts, settings: Settings): OwnBoard[] {
  const { room, you } = event;
  const { code } = connection;
  const [refusals, setRefusals] = useState<Partial<Record<number, Refusal>>>({});
  const attemptOf = (edited: Edited): string => fingerprintOf(sentOf(edited)) + JSON.stringify(room.settings);

  const boards = you.seats.map((seat) => {
    const held = boardIn(room.seats[seat - 1]);
    const theirs = fingerprintOf(held);
    const kept = drafts.boards[seat];
    // Standing up takes a board out of the room, and sitting down again brings it back.
    const follows = !!kept && (!held || [kept.base, kept.sent, fingerprintOf(sentOf(kept))].includes(theirs));
    // A draft with nothing new gives way to what another device has entered.
    const draft = kept && (follows || fingerprintOf(sentOf(kept)) !== kept.base) ? kept : undefined;
    const edited = draft ? underSettings(draft, settings) : editedOf(held, settings);
    const isStored = !draft || fingerprintOf(sentOf(edited)) === theirs;
    const refusal = refusals[seat]?.attempt === attemptOf(edited) ? refusals[seat] : undefined;
    const state: OwnBoard['state'] = isStored ? 'stored' : !follows ? 'conflict' : refusal ? 'refused' : 'unsent';
    const save = ({ board, quick, settings: under }: Edited): void =>
      changeDraft(code, seat, (now) => ({ base: theirs, ...(draft && now), board, quick, settings: under }));
    const keep = (): void => changeDraft(code, seat, (now) => now && { ...now, base: theirs });
    const drop = (): void => changeDraft(code, seat, () => undefined);
    const catchUp = kept && (draft ? follows && draft.base !== theirs && keep : drop);
    return { seat, edited, state, reason: refusal?.reason, save, keep, drop, catchUp };
  });

  const behind = boards.find(({ catchUp }) => catchUp);
  useTask(behind && `${behind.seat} ${room.number}`, () => behind?.catchUp && behind.catchUp());

  // One request at a time, or the second would have the number that the first uses up.
  const sending = useRef(false);
  const [answers, setAnswers] = useState(0);
  const online = useObserved(connection.link) === 'online';
  const due = online && !drafts.patch ? boards.find(({ state }) => state === 'unsent') : undefined;
  const number = room.seats[(due?.seat ?? 0) - 1]?.board_number ?? 0;
  const send = ({ seat, edited }: OwnBoard): void => {
    const board = sentOf(edited);
    const markSent = (now?: Draft): Draft | undefined => now && { ...now, sent: fingerprintOf(board) };
    const refuse = ({ code: cause, reason }: EngineError): void => {
      if (cause !== 'room.stale') setRefusals((now) => ({ ...now, [seat]: { attempt: attemptOf(edited), reason } }));
    };
    sending.current = true;
    setRefusals((now) => ({ ...now, [seat]: undefined }));
    changeDraft(code, seat, markSent);
    connection
      .ask('board', { seat, number, board })
      .catch(refuse)
      .finally(() => {
        sending.current = false;
        setAnswers((count) => count + 1);
      });
  };
  useTask(due && `${due.seat} ${number} ${answers} ${attemptOf(due.edited)}`, (signal) => {
    setTimeout(() => due && !signal.aborted && !sending.current && send(due), PAUSE_MS);
  });
  return boards;
}
