import type { GameName, Settings } from '../engine/protocol';
import { Observable } from '../observable';
import { load, onSavedElsewhere, save } from './local';

export interface Setup {
  settings: Settings;
  seats: string[];
}

export interface Preferences {
  /** Absent until the user chooses one. */
  language?: string;
  /** The name that the user last took a seat under. */
  name?: string;
  theme: 'system' | 'light' | 'dark';
  /** The last game of each kind that was set up. */
  setups: Partial<Record<GameName, Setup>>;
  /** How each game's moves are shown. Where none is chosen, a game's own file says. */
  notations?: Partial<Record<GameName, string>>;
}

export const preferences = new Observable<Preferences>({
  theme: 'system',
  setups: {},
  ...load('preferences'),
});

onSavedElsewhere((key) => key === 'preferences' && preferences.set({ ...preferences.value, ...load(key) }));

export function prefer(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.value, ...change });
  save('preferences', preferences.value);
}
