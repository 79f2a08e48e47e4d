import { MAX_REQUEST_BYTES } from '../engine/client';
import { t } from '../i18n';
import { href } from '../router';

export const LINK_VERSION = '1';
export type Destination = 'analysis' | 'table' | 'sheet';

/** The address of a page that opens a game file's text. */
export function linkTo(destination: Destination, text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');
  const packed = btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return location.origin + location.pathname + href('link', LINK_VERSION, destination, packed);
}

export function textOfLink(packed: string): string {
  const bytes = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

export function download(name: string, text: string, extension: 'txt' | 'html' = 'txt'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: extension === 'txt' ? 'text/plain' : 'text/html' }));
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
