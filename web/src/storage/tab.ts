import { useLayoutEffect, useState } from 'preact/hooks';

// State that belongs to one tab and survives its reload: what is half typed or half played.

const PREFIX = 'kibitzer:';

function recall<Value>(key: string, initial: Value): Value {
  try {
    const kept = sessionStorage.getItem(PREFIX + key);
    return kept === null ? initial : (JSON.parse(kept) as Value);
  } catch {
    return initial;
  }
}

function keep(key: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Then it lasts only until the reload.
  }
}

/** As `useState`, for a value that JSON can hold, kept as long as the tab. A component's key must not change. */
export function useTabState<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall(key, initial));
  return [
    value,
    (next) => {
      keep(key, next);
      setValue(next);
    },
  ];
}

/** The same, but forgotten when the user leaves the component. */
export function useScreenState<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  useLayoutEffect(() => () => keep(key, undefined), [key]);
  return useTabState(key, initial);
}
