// The platform of the static site. ../served.ts is the other.

import { protectStorage } from '../storage/persist';
import { keepStored } from './offline';
import './site.css';
import { workerTransport } from './transport';

export { PlatformStatus } from './status';
export { workerTransport as transport };

// Internal: the way in for tests and benchmarks.
Object.assign(window, { kibitzerTransport: workerTransport });

document.getElementById('loading')?.remove();
void keepStored();
protectStorage();
