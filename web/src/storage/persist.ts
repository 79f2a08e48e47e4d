import { items } from './items';

function persist(): void {
  items.listeners.delete(persist);
  void navigator.storage?.persist?.();
}

/** Once there is a game, the browser is asked not to clear this site's storage when it runs short of room. */
export const protectStorage = (): void => void items.listeners.add(persist);
