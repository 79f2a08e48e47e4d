// The platform of the static site. ../served.ts is the other.

import { items } from '../storage/items';
import { keepStored } from './offline';
import './site.css';
import { workerTransport } from './transport';

export { PlatformStatus } from './status';
export { workerTransport as transport };

// Internal: the way in for tests and benchmarks.
Object.assign(window, { kibitzerTransport: workerTransport });

/** Once there is a game, the browser is asked not to clear this site's storage when it runs short of room. */
function protectStorage(): void {
  items.listeners.delete(protectStorage);
  void navigator.storage?.persist?.();
}

document.getElementById('loading')?.remove();
void keepStored();
items.listeners.add(protectStorage);
