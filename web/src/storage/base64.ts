export const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

export const fromBase64 = (digits: string): Uint8Array => Uint8Array.from(atob(digits), (byte) => byte.charCodeAt(0));
