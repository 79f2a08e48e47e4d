import type { Language } from '../engine/coach-protocol';
import { preferences } from '../storage/preferences';
import { catalogue } from './catalogue';

export type MessageKey = keyof typeof catalogue;
type Values = Record<string, string | number | undefined>;

export const language = (): Language => preferences.value.language;

const isMessage = (key: string): key is MessageKey => Object.hasOwn(catalogue, key);

export function t(key: MessageKey, values: Values = {}): string {
  const [english, indonesian] = catalogue[key];
  const message = language() === 'id' ? indonesian : english;
  return message.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? ''));
}

/** For words that the engine chooses: its own stand in for any that the catalogue lacks. */
export const tOr = (key: string, fallback: string, values?: Values): string =>
  isMessage(key) ? t(key, values) : fallback;

const formats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, digits = 0, signed = false): string {
  const key = `${language()} ${digits} ${signed}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(language(), {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      signDisplay: signed ? 'exceptZero' : 'auto',
    });
  formats.set(key, format);
  return format.format(value).replace('-', '−');
}

export const signed = (value: number): string => (value === 0 ? '+0' : formatNumber(value, 0, true));

export const formatDate = (time: number): string =>
  new Date(time).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });

export const listed = (words: string[]): string => new Intl.ListFormat(language()).format(words);
