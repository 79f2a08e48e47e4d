import { engine } from '../engine';
import { MAX_REQUEST_BYTES } from '../engine/client';
import { t } from '../i18n';
import { toBase64 } from './base64';

/** Base64 takes four characters for three bytes, and the rest of the request needs room too. */
const MAX_FILE_KIB = (MAX_REQUEST_BYTES / 1024) * 0.75 - 1;

const TYPES = { txt: 'text/plain', html: 'text/html', json: 'application/json' };

export function download(name: string, text: string, extension: keyof typeof TYPES = 'txt'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  link.download = `${name}-${new Date().toLocaleDateString('sv')}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The engine turns the bytes into text, as it does for a file on the command line. */
export async function readFile(file: File): Promise<string> {
  if (file.size > MAX_FILE_KIB * 1024) throw new Error(t('error.fileTooLarge', { limit: MAX_FILE_KIB }));
  return (await engine.ask('decode', { bytes: toBase64(new Uint8Array(await file.arrayBuffer())) })).text;
}
