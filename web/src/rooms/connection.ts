import { useLayoutEffect, useState } from 'preact/hooks';
import { EngineError } from '../engine/client';
import type { ErrorAnswer, RoomCommands, RoomEvent } from '../engine/protocol';
import { language, t } from '../i18n';
import { Observable } from '../observable';
import { keyOf } from './keys';
import { RoomSocket } from './socket';

const REPEAT_MS = 1000;
/** The server closes the socket at a larger request, which would then be sent again for ever. */
const MOST_KIB = 16;

export type RoomCommand = keyof RoomCommands;
export type RoomKeys<C extends RoomCommand> = RoomCommands[C]['keys'];

/** `unstored` is a server that is there, and cannot write to its disk. */
export type LinkState = 'connecting' | 'online' | 'away' | 'unstored';

/** What a room's screen is given: the way to the server, and the last state that it sent. */
export interface RoomProps {
  connection: RoomConnection;
  event: RoomEvent;
}

interface Call {
  request: object;
  answer?: Promise<void>;
  resolve(): void;
  reject(error: EngineError): void;
  unstored?: boolean;
}

/** One client of one room. A request is kept until it is answered, and sent again after a lost connection. */
export class RoomConnection {
  readonly event = new Observable<RoomEvent | undefined>(undefined);
  readonly link = new Observable<LinkState>('connecting');
  /** Why the server does not let it in. That ends the connection. */
  readonly refusal = new Observable<EngineError | undefined>(undefined);
  readonly key: string;
  /** When the last state came, which is when its clocks were read. */
  heardAt = 0;

  private readonly lifetime = new AbortController();
  private readonly socket: RoomSocket;
  private readonly calls = new Map<number, Call>();
  private nextId = 1;
  private joinId = 0;
  private joined = false;

  /** With `setup`, it makes the room. */
  constructor(
    readonly code: string,
    private readonly setup?: RoomKeys<'create'>,
  ) {
    this.key = keyOf(code);
    this.socket = new RoomSocket(
      {
        onOpen: () => this.join(),
        onLine: (line) => this.receive(JSON.parse(line) as RoomEvent | ({ id: number } & Partial<ErrorAnswer>)),
        onClose: () => {
          this.joined = false;
          this.calls.delete(this.joinId);
          this.link.set('away');
        },
      },
      this.lifetime.signal,
    );
  }

  /** Settles after the state that shows the change. A request that is already waiting is not sent twice. */
  ask<C extends RoomCommand>(command: C, keys: RoomKeys<C>): Promise<void> {
    const request = { command, ...keys };
    const same = [...this.calls.values()].find((call) => JSON.stringify(call.request) === JSON.stringify(request));
    if (same?.answer) return same.answer;
    const id = this.nextId++;
    const call: Call = { request, resolve: () => undefined, reject: () => undefined };
    call.answer = new Promise((resolve, reject) => Object.assign(call, { resolve, reject }));
    this.calls.set(id, call);
    this.send(id);
    return call.answer;
  }

  close(): void {
    this.lifetime.abort();
  }

  private join(): void {
    this.joinId = this.nextId++;
    this.calls.set(this.joinId, {
      request: { command: this.setup ? 'create' : 'join', ...this.setup, room: this.code, key: this.key },
      resolve: () => {
        this.joined = true;
        for (const id of this.calls.keys()) this.send(id);
      },
      reject: (error) => this.refuse(error),
    });
    this.send(this.joinId);
  }

  private refuse(error: EngineError): void {
    this.close();
    this.refusal.set(error);
  }

  private send(id: number): void {
    const call = this.calls.get(id);
    if (!call || (!this.joined && id !== this.joinId)) return;
    const line = JSON.stringify({ id, ...call.request, language: language() });
    if (new Blob([line]).size <= MOST_KIB << 10) return this.socket.send(line);
    const message = t('error.fileTooLarge', { limit: MOST_KIB });
    this.receive({ id, error: { code: 'error.fileTooLarge', message, arguments: {} } });
  }

  private receive(message: RoomEvent | ({ id: number } & Partial<ErrorAnswer>)): void {
    if ('event' in message) {
      this.heardAt = Date.now();
      return this.event.set(message);
    }
    const { id, error } = message;
    const call = this.calls.get(id);
    if (!call) return;
    if (error?.code === 'room.not_stored') {
      call.unstored = true;
      setTimeout(() => this.send(id), REPEAT_MS);
    } else {
      this.calls.delete(id);
      if (!error) call.resolve();
      else if (error.code === 'room.unknown') this.refuse(new EngineError(error));
      else call.reject(new EngineError(error));
    }
    if ([...this.calls.values()].some(({ unstored }) => unstored)) this.link.set('unstored');
    else if (this.joined) this.link.set('online');
  }
}

/** Connected for as long as the component is there. Its arguments must not change. */
export function useConnection(code: string, setup?: RoomKeys<'create'>): RoomConnection {
  const [connection] = useState(() => new RoomConnection(code, setup));
  useLayoutEffect(() => () => connection.close(), [connection]);
  return connection;
}
