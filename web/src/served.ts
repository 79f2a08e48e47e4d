// The platform of the page inside `kibitzer serve`. site/platform.ts is the other.

import { socketTransport } from './engine/socket';
import { startSync, synchronise } from './storage/sync';

// A WebSocket is never told why it was refused, but the store's answer tells.
export const transport = socketTransport(synchronise);

startSync();

/** What the platform adds to the page's header. */
export const PlatformStatus = (): null => null;
