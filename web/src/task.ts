import { useLayoutEffect, useRef } from 'preact/hooks';

/** Runs work that belongs to `key`, and aborts it as soon as the key changes. No key, no work. */
export function useTask(key: string | undefined, task: (signal: AbortSignal) => void): void {
  const latest = useRef(task);
  latest.current = task;
  useLayoutEffect(() => {
    if (key === undefined) return;
    const controller = new AbortController();
    latest.current(controller.signal);
    return () => controller.abort();
  }, [key]);
}
