import { useLayoutEffect } from 'preact/hooks';

/** Shortcuts for the whole page, by `KeyboardEvent.key` with letters in lower case. They keep out of fields and dialogs. */
export function useKeys(actions: Record<string, (() => void) | false | undefined>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      const busy =
        event.key === 'Enter'
          ? 'input, select, textarea, dialog, button, a, summary'
          : 'input, select, textarea, dialog';
      if (!action || modified || event.defaultPrevented || (event.target as Element).closest(busy)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
