import { MAX_REQUEST_BYTES } from '../engine/client';
import { t } from '../i18n';

const TYPES = { txt: 'text/plain', html: 'text/html', json: 'application/json' };

export function download(name: string, text: string, extension: keyof typeof TYPES = 'txt'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  link.download = `${name}-${new Date().toLocaleDateString('sv')}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** UTF-16 shows itself by its mark, or by the zero halves of its first two characters. */
function encodingOf([a, b, c, d]: Uint8Array): string {
  if ((a === 0xff && b === 0xfe) || (b === 0 && d === 0)) return 'utf-16le';
  return (a === 0xfe && b === 0xff) || (a === 0 && c === 0) ? 'utf-16be' : 'utf-8';
}

/** Only the encoding is settled here, since JSON carries characters: the engine does the rest. */
export async function readFile(file: File): Promise<string> {
  if (file.size > MAX_REQUEST_BYTES) throw new Error(t('error.tooLarge'));
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
