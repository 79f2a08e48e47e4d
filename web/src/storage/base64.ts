/** A multiple of three, so that the pieces join, and few enough to be a call's arguments. */
const PIECE_BYTES = 3 * 4096;

export function toBase64(bytes: Uint8Array): string {
  let digits = '';
  for (let start = 0; start < bytes.length; start += PIECE_BYTES)
    digits += btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + PIECE_BYTES)) as string);
  return digits;
}

export const fromBase64 = (digits: string): Uint8Array => Uint8Array.from(atob(digits), (byte) => byte.charCodeAt(0));

export const toUrlBase64 = (bytes: Uint8Array): string =>
  toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
