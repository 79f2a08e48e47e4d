import { language, t } from '../i18n';
import { Observable } from '../observable';
import type { Advice, Answer, Command, ErrorAnswer, Keys } from './protocol';
import type { ChannelName, Listener, Transport } from './transport';

export const MAX_REQUEST_BYTES = 1 << 20;
const MAX_SCAN_BYTES = 8 << 20;
/** The server's lease lasts 90 s, which allows for a hidden tab, whose timers may run only once a minute. */
const LEASE_RENEWAL_MS = 20_000;
/** How long a guest keeps an engine that has nothing to do. */
const GUEST_IDLE_MS = 60_000;

/** A request of any command whose answer is advice. */
export type AdviceRequest = { [C in Command]: Answer<C> extends Advice ? { command: C } & Keys<C> : never }[Command];

export interface AskOptions<Result> {
  channel?: ChannelName;
  /** Aborting cancels the request, whose promise then never settles. */
  signal?: AbortSignal;
  onInterim?: (soFar: Result) => void;
  /** Whether it may run past the server's limits on time. */
  long?: boolean;
}

interface Reply {
  id: number;
  final?: boolean;
  error?: ErrorAnswer['error'];
}

/** A request that the engine refused. The message also names the line of the file, if the reason lies in one. */
export class EngineError extends Error {
  readonly reason: string;
  readonly code: string;

  constructor({ message, code, line }: ErrorAnswer['error']) {
    super(line ? t('error.line', { line, message }) : message);
    [this.reason, this.code] = [message, code];
  }
}

/** Requests are kept until they are answered, and sent again after a lost connection. */
class Channel {
  lost = false;
  private open = false;
  private nextId = 1;
  private readonly calls = new Map<number, { line: string; long: boolean; onReply(reply: Reply): void }>();
  private readonly connection: ReturnType<Transport['open']>;
  private readonly renewal = setInterval(() => this.renewLease(), LEASE_RENEWAL_MS);

  /** `onChange` tells of a change to `lost` or to `idle`. */
  constructor(
    transport: Transport,
    name: ChannelName,
    private readonly onChange: () => void,
  ) {
    const become = (open: boolean): void => {
      this.open = open;
      this.lost = !open;
      onChange();
    };
    const listener: Listener = {
      onOpen: () => {
        become(true);
        this.renewLease();
        for (const { line } of this.calls.values()) this.connection.send(line);
      },
      onClose: () => become(false),
      onLine: (line) => {
        const reply = JSON.parse(line) as Reply;
        const call = this.calls.get(reply.id);
        if (reply.final !== false) this.forget(reply.id);
        call?.onReply(reply);
      },
    };
    this.connection = transport.open(listener, name);
  }

  get idle(): boolean {
    return this.calls.size === 0;
  }

  close(): void {
    clearInterval(this.renewal);
    this.connection.close?.();
  }

  private forget(id: number): void {
    if (this.calls.delete(id)) this.onChange();
  }

  private renewLease(): void {
    if (this.open && [...this.calls.values()].some(({ long }) => long)) this.connection.renewLease?.();
  }

  /** Returns a function that cancels the request. */
  call(request: { command: Command }, long: boolean, onReply: (reply: Reply) => void): () => void {
    const id = this.nextId++;
    const line = JSON.stringify({ id, ...request });
    const limit = request.command === 'scan' ? MAX_SCAN_BYTES : MAX_REQUEST_BYTES;
    if (new Blob([line]).size > limit) throw new Error(t('error.tooLarge'));
    this.calls.set(id, { line, long, onReply });
    this.onChange();
    this.renewLease();
    if (this.open) this.connection.send(line);
    return () => {
      if (this.calls.has(id) && this.open) this.connection.send(JSON.stringify({ command: 'cancel', target: id }));
      this.forget(id);
    };
  }
}

export class Engine {
  readonly lost = new Observable(false);
  private readonly channels = new Map<ChannelName, Channel>();

  /** A guest of a server has a share of its engines, and so holds one only while there is use for it. */
  constructor(
    private readonly transport: Transport,
    readonly isRationed: () => boolean,
  ) {}

  /** Opens the channels now, so that the first advice does not wait for it. */
  warmUp(): void {
    this.channel('rules');
    this.channel('search');
  }

  ask<C extends Command>(command: C, keys: Keys<C>, options: AskOptions<Answer<C>> = {}): Promise<Answer<C>> {
    const { channel = 'rules', signal, onInterim, long = false } = options;
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      const request = { command, ...keys, language: language(), parts: true, interim: onInterim && true };
      const cancel = this.channel(channel).call(request, long, (reply) => {
        const { error } = reply;
        const answer = reply as unknown as Answer<C>;
        if (error) reject(new EngineError(error));
        else if (reply.final === false) onInterim?.(answer);
        else resolve(answer);
      });
      signal?.addEventListener('abort', cancel);
    });
  }

  private channel(name: ChannelName): Channel {
    const known = this.channels.get(name);
    if (known) return known;
    let idling: ReturnType<typeof setTimeout> | undefined;
    const tell = (): void => this.lost.set([...this.channels.values()].some(({ lost }) => lost));
    const giveBack = (): void => {
      this.channels.get(name)?.close();
      this.channels.delete(name);
      tell();
    };
    const channel = new Channel(this.transport, name, () => {
      clearTimeout(idling);
      const { idle, lost } = this.channels.get(name) ?? {};
      if (idle && this.isRationed()) idling = setTimeout(giveBack, lost ? 0 : GUEST_IDLE_MS);
      tell();
    });
    this.channels.set(name, channel);
    return channel;
  }
}
