import { preferences } from '../storage/preferences';
import { ENGLISH, LANGUAGES, type MessageKey, translate, type Values } from './catalogue';

export type { MessageKey };

/** The one that the user has chosen, or else the browser's, if the catalogue has it. */
export const language = (): string =>
  [preferences.value.language, navigator.language, navigator.language.split('-')[0]].find(
    (wanted) => wanted && LANGUAGES.includes(wanted),
  ) ?? ENGLISH;

/** Each language's code, with its name for itself. */
export const languageNames = (): [code: string, name: string][] =>
  LANGUAGES.map((code) => [code, translate('language.name', code) ?? code]);

/** For words that the engine chooses: its own stand in for any that the catalogue lacks. */
export const tOr = (key: string, fallback: string, values?: Values): string =>
  translate(key, language(), values) ?? fallback;

export const t = (key: MessageKey, values?: Values): string => tOr(key, key, values);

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

export function clockText(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export const listed = (words: string[]): string => new Intl.ListFormat(language()).format(words);

/** For words that the engine uses inside its sentences, and the page on their own. */
export const capitalised = (words: string): string =>
  words.replace(/^./u, (first) => first.toLocaleUpperCase(language()));
