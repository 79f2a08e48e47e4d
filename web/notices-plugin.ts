// Gathers the licences of the npm packages that end up in the page, from the packages' own files.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ADDRESS = 'virtual:notices-address';
const FILE = 'third-party-notices.txt';
const PLACEHOLDER = '__THIRD_PARTY_NOTICES__';

/** In the layout of cmake/notices.cmake. */
function noticeOf(folder: string): string {
  const { name } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { name: string };
  const licence = readdirSync(folder).find((file) => /^(licen[cs]e|copying)/i.test(file));
  if (!licence) throw new Error(`${name} has no licence file`);
  return `==== ${name} ====\n\n${readFileSync(join(folder, licence), 'utf8').trim()}\n\n`;
}

function noticesOf(modules: string[]): string {
  const folders = modules.flatMap((id) => /^\/.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
  return [...new Set(folders)].sort().map(noticeOf).join('');
}

interface Options {
  /** Whether the page holds the text itself, as it must where only its script is served. */
  inside: boolean;
  /** What is shipped beside the page's script: the modules of other scripts, and notices that are ready made. */
  modules?: string[];
  notices?: string;
}

/** Writes the notices beside the page, and gives the page an address for them. */
export function noticesPlugin({ inside, modules = [], notices = '' }: Options): Plugin {
  const address = inside
    ? `URL.createObjectURL(new Blob([${PLACEHOLDER}], { type: 'text/plain;charset=utf-8' }))`
    : JSON.stringify(FILE);
  let text = '';
  return {
    name: 'kibitzer-notices',
    resolveId: (id) => (id === ADDRESS ? id : undefined),
    load: (id) => (id === ADDRESS ? `export default ${address};` : undefined),
    buildEnd() {
      text = noticesOf([...this.getModuleIds(), ...modules]) + notices;
      // The mark tells a browser the encoding, which a host may not.
      this.emitFile({ type: 'asset', fileName: FILE, source: inside ? text : `\uFEFF${text}` });
    },
    renderChunk: (code) => code.replace(PLACEHOLDER, () => JSON.stringify(text)),
  };
}
