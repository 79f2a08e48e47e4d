import { Observable } from '../observable';

export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

const SHOWN_MS = 7000;

/** A passing message at the top of the page. */
export const notice = new Observable<Notice | undefined>(undefined);

export function announce(text: string, action?: Notice['action']): void {
  const shown = { text, action };
  notice.set(shown);
  setTimeout(() => notice.value === shown && notice.set(undefined), SHOWN_MS);
}

export const showError = (error: Error): void => announce(error.message);
