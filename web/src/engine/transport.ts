/** Searches have engines apart from the one for the rules, so that a move never waits behind one. */
export type ChannelName = 'rules' | 'search' | 'second';

export interface Listener {
  /** A fresh engine is there: it knows nothing of what was sent before. */
  onOpen(): void;
  onLine(line: string): void;
  /** The engine is lost. The transport tries to get another. */
  onClose(): void;
}

interface Connection {
  send(line: string): void;
  /** Where an engine limits its searches, this lifts the limit for a while. */
  renewLease?(): void;
  /** Gives the engine back, where others could use it. The listener hears no more. */
  close?(): void;
}

/** The page's only way to an engine. Each channel has an engine of its own, which answers in order. */
export interface Transport {
  open(listener: Listener, name: ChannelName): Connection;
}
