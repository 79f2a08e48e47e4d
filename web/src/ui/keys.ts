import { useLayoutEffect } from 'preact/hooks';

/** False while it cannot be done. */
export type Action = (() => void) | false;
export type KeyActions = Record<string, Action | undefined>;

/** A checkbox has a use for the space bar alone. */
const TAKES_KEYS = 'input:not([type="checkbox"]), select, textarea, dialog';
const TAKES_ENTER = 'input, select, textarea, dialog, button, a, summary';

/** Shortcuts for the whole page, by `KeyboardEvent.key` with letters in lower case. They keep out of fields and dialogs. */
export function useKeys(actions: KeyActions): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      const busy = event.key === 'Enter' ? TAKES_ENTER : TAKES_KEYS;
      if (!action || modified || event.defaultPrevented || (event.target as Element).closest(busy)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
