import { MAX_REQUEST_BYTES } from '../engine/client';
import { findTool } from '../game/adapter';
import { t } from '../i18n';
import { href } from '../router';
import { fromBase64, toUrlBase64 } from './base64';
import type { Item } from './items';
import { server } from './local';
import { deflate, inflate } from './zlib';

// A link is `#/link/VERSION/DESTINATION/FILE`, with the file in URL-safe Base64. From version 2 the file is in the zlib
// format, whose end has a checksum, so that a link that was cut short or changed is known as such.

const VERSION = 2;

/** The kind of item that a file is to become. */
export type Destination = Item['kind'];

/** A last digit that is too little for a byte is left out. */
function unpack(digits: string): Uint8Array {
  const whole = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
  return fromBase64(whole.replaceAll('-', '+').replaceAll('_', '/'));
}

/** The address of a page that opens a game file's text. It leaves out the query, which may hold a server's token. */
export async function linkTo(destination: Destination, text: string): Promise<string> {
  const packed = toUrlBase64(await deflate(text));
  return location.origin + location.pathname + href('link', String(VERSION), destination, packed);
}

/** Where a link of this page opens: a server that is not public admits only the devices that were given its token. */
export function linkReach(): 'computer' | 'network' | 'anybody' {
  if (/^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname)) return 'computer';
  const isLocal = /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))[.\d]+|.+\.local)$/.test(location.hostname);
  const isOpen = import.meta.env.MODE === 'site' || (server.isGuest && location.protocol === 'https:');
  return isOpen && !isLocal ? 'anybody' : 'network';
}

/** A game file has keys, and a link in its title or a comment is not what it asks for. */
const isGameFile = (text: string): boolean => /^[ \t>]*(game|size|moves|player|market) *:/im.test(text);

/** The whole address of a pasted room's link, since a room opens only on its own server. */
export const addressOfRoom = (text: string): string | undefined =>
  isGameFile(text) ? undefined : /https?:\/\/[^\s#]+#\/room\/[\w/-]*/.exec(text)?.[0];

/** The route of a pasted link, whichever Kibitzer made it. It may be wrapped, and have a few words around it. */
export function routeOfLink(text: string): string[] | undefined {
  if (isGameFile(text)) return undefined;
  const route = /#\/(link\/(?:[\w/-]|\r?\n(?=[\w/-]+[^\w\n]*$))*)/m.exec(text)?.[1];
  return route?.replace(/\s/g, '').split('/');
}

export interface Linked {
  destination?: Destination;
  /** The file; if the link was cut, such of its lines as are sure to be whole. */
  text: string;
  cut: boolean;
}

/**
 * Version 1 has no check. A cut shows where it falls inside a byte, or inside a line: each file that the page put in a
 * link starts with `game:` and ends with a line break.
 */
function readUnchecked(digits: string): Linked {
  const bytes = unpack(digits);
  const text = new TextDecoder().decode(bytes);
  const cut = toUrlBase64(bytes) !== digits || ('game:'.startsWith(text.slice(0, 5)) && !text.endsWith('\n'));
  if (!cut) return { text, cut };
  // Moves that draw nothing are all on the last line.
  const end = /\nmoves: .*$/.test(text) ? text.lastIndexOf(' ') : text.lastIndexOf('\n');
  return { text: text.slice(0, Math.max(0, end)), cut };
}

/** From the parts of a route after `link`. */
export async function readLink([version = '', place, packed = '']: string[]): Promise<Linked> {
  if (Number(version) > VERSION) throw new Error(t('error.laterLink'));
  const destination = place === 'play' || place === 'analysis' ? place : findTool(place)?.kind;
  // Without whatever a message has put after the link, such as a full stop.
  const digits = /^[\w-]*/.exec(packed)?.[0] ?? '';
  if (version === '1') return { destination, ...readUnchecked(digits) };
  const text = await inflate(unpack(digits), MAX_REQUEST_BYTES);
  return { destination, text: text ?? '', cut: !text };
}
