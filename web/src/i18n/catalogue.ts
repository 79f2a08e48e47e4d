// The page's part of messages/: the words that it shares with the engine, and its own.

/** Plain words, or a form for each of the language's plural categories. `{name}` stands for a value. */
export type Entry = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
export type Values = Record<string, string | number | undefined>;

/** The English files, whose keys the compiler checks. Each game's adapter adds its own files to this interface. */
export interface MessageFiles {
  grades: typeof import('../../../messages/en/grades.json');
  coach: typeof import('../../../messages/en/page/coach.json');
  general: typeof import('../../../messages/en/page/general.json');
  learn: typeof import('../../../messages/en/page/learn.json');
  play: typeof import('../../../messages/en/page/play.json');
  rooms: typeof import('../../../messages/en/page/rooms.json');
  site: typeof import('../../../messages/en/page/site.json');
}

export type MessageKey = { [File in keyof MessageFiles]: keyof MessageFiles[File] }[keyof MessageFiles];

export const ENGLISH = 'en';

const files = import.meta.glob<Record<string, Entry>>(
  ['../../../messages/*/*.json', '../../../messages/*/page/*.json'],
  {
    eager: true,
    import: 'default',
  },
);

const catalogue = new Map([[ENGLISH, new Map<string, Entry>()]]);
for (const [path, entries] of Object.entries(files)) {
  const language = /messages\/([^/]+)/.exec(path)?.[1] ?? ENGLISH;
  catalogue.set(language, new Map([...(catalogue.get(language) ?? []), ...Object.entries(entries)]));
}

/** The names of the folders, with English first. */
export const LANGUAGES = [...catalogue.keys()];

/** The value named `count` chooses among plural forms. */
export function formatEntry(entry: Entry, language: string, values: Values): string {
  const pattern =
    typeof entry === 'string'
      ? entry
      : (entry[new Intl.PluralRules(language).select(Number(values.count))] ?? entry.other);
  return pattern.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? ''));
}

/** English stands in for a missing translation. Nothing if there is no such key. */
export function translate(key: string, language: string, values: Values = {}): string | undefined {
  const entry = catalogue.get(language)?.get(key);
  if (entry !== undefined) return formatEntry(entry, language, values);
  return language === ENGLISH ? undefined : translate(key, ENGLISH, values);
}
