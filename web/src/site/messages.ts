// What the page and an engine's worker say to each other.

export type ToWorker =
  | { kind: 'start'; module: WebAssembly.Module; threads: number }
  /** The search goes on for as long as `ticket`, the address of a blob, can be read. */
  | { kind: 'request'; line: string; ticket: string }
  | { kind: 'file'; name: string; bytes: ArrayBuffer };

export type FromWorker =
  | { kind: 'line'; line: string }
  | { kind: 'done' }
  /** The request has to be sent again, after this file. */
  | { kind: 'missing'; name: string };
