// How a saved value is written down, in the browser and on the server alike.

const VERSION = 1;
/** A writer that is further ahead than this is taken for a rival, which at worst keeps a game twice. */
const REMEMBERED_WRITES = 40;

export interface Envelope {
  /** Absent once it is deleted. */
  value?: object;
  /** A random name for each write that led to this one, which is the last. It shows who has seen whose. */
  writes: string[];
}

interface Written {
  version?: unknown;
  writes?: unknown;
  deleted?: unknown;
}

/** Nothing for a text that is absent, damaged or from a later version. */
export function unpack(text: string | undefined): Envelope | undefined {
  try {
    const { version, writes, deleted, ...value } = JSON.parse(text ?? '{}') as Written;
    if (version !== VERSION) return undefined;
    return { value: deleted === true ? undefined : value, writes: Array.isArray(writes) ? writes.map(String) : [] };
  } catch {
    return undefined;
  }
}

/** The text of a new write, which takes the place of `replaced`. */
export function pack(value: object | undefined, replaced: (Envelope | undefined)[]): string {
  const earlier = replaced.flatMap((envelope) => envelope?.writes ?? []);
  const writes = [...earlier, Math.random().toString(36).slice(2, 10)].slice(-REMEMBERED_WRITES);
  return JSON.stringify({ ...(value ?? { deleted: true }), version: VERSION, writes });
}

/** Whether `later` is the same write as `earlier`, or was made from it. */
export const follows = (later: Envelope, earlier: Envelope): boolean =>
  later.writes.includes(earlier.writes.at(-1) ?? '');
