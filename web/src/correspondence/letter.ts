import { MAX_NAME_LENGTH } from '../game/players';
import { t } from '../i18n';
import { isFields } from '../storage/fields';
import { linkTo, readLink } from '../storage/links';
import { type CorrespondenceItem, isTextList } from './item';

// What a link carries from one player to the next. docs/reference/files.md has the format.

const FORMAT = 'kibitzer correspondence';
const VERSION = 1;

export type Letter = Pick<CorrespondenceItem, 'gameId' | 'names' | 'from' | 'text'>;

export const linkOf = ({ gameId: id, names, from, text: position }: Letter): Promise<string> =>
  linkTo('correspondence', JSON.stringify({ format: FORMAT, version: VERSION, id, names, from, position }));

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** From the parts of a route after `link`. It throws what to tell the user. */
export async function readLetter(parts: string[]): Promise<Letter> {
  const { text, cut } = await readLink(parts).catch((error: Error) => {
    throw new Error(`${t('error.link')} ${error.message}`);
  });
  if (cut) throw new Error(t('byLink.cut'));
  const fields = parsed(text);
  const { format, version, id, names, from, position } = isFields(fields) ? fields : ({} as Record<string, never>);
  if (format === FORMAT && typeof version === 'number' && version > VERSION)
    throw new Error(`${t('error.link')} ${t('error.laterLink')}`);
  const isOurs = format === FORMAT && version === VERSION && typeof position === 'string';
  const hasId = typeof id === 'string' && /^[\w-]{1,64}$/.test(id);
  const hasNames = isTextList(names) && names.every((name) => name.length <= MAX_NAME_LENGTH);
  if (!isOurs || !hasId || !hasNames || typeof from !== 'number' || names[from - 1] === undefined)
    throw new Error(t('byLink.altered', { cause: t('byLink.altered.form') }));
  return { gameId: id, names, from, text: position };
}
