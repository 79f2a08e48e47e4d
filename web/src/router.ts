import { Observable } from './observable';

// Routes are in the fragment, so the page works from any path and no position in a link reaches a server.
const read = (address: string): string[] => new URL(address).hash.split('/').slice(1);

export const route = new Observable(read(location.href));
// After two quick changes, `location` would give the last address twice, and its screen would seem to be left at once.
addEventListener('hashchange', ({ newURL }) => route.set(read(newURL)));

export const href = (...parts: string[]): string => `#/${parts.join('/')}`;

export function go(parts: string[], { replace = false } = {}): void {
  if (replace) location.replace(href(...parts));
  else location.assign(href(...parts));
}
