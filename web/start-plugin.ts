// Has the page begin with src/start.ts, which loads the app only in a browser that can run it.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type HtmlTagDescriptor, type Plugin, transformWithEsbuild } from 'vite';

/** The page's message names these, and src/start.ts looks for the features that set them. */
const LEAST_VERSIONS = ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'];
const START = 'start.js';

export const pathOf = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** A paragraph in each language, English first, for what is shown before the user's is known. */
export function inAllLanguages(key: string, attrs = {}): HtmlTagDescriptor[] {
  return [...new Set(['en', ...readdirSync(pathOf('../messages'))])].flatMap((lang) => {
    const path = pathOf(`../messages/${lang}/page/site.json`);
    const words = existsSync(path) && (JSON.parse(readFileSync(path, 'utf8')) as Record<string, string>)[key];
    return words ? [{ tag: 'p', attrs: { ...attrs, lang }, children: words }] : [];
  });
}

/** A script that imports nothing, as any browser can read it. The build fails on syntax that ES5 has no way to say. */
export async function plainScript(entry: string, define: Record<string, string> = {}): Promise<string> {
  const { code } = await transformWithEsbuild(readFileSync(pathOf(entry), 'utf8').replace('export {};', ''), entry, {
    target: 'es5',
    // esbuild cannot take these out, and even Internet Explorer 11 has them.
    supported: { 'const-and-let': true },
    format: 'iife',
    minify: true,
    define,
  });
  return code;
}

export function startPlugin({ needsWebAssembly }: { needsWebAssembly: boolean }): Plugin {
  const message = inAllLanguages(needsWebAssembly ? 'site.leastVersionsOfSite' : 'site.leastVersions');
  return {
    name: 'kibitzer-start',
    config: () => ({ build: { target: LEAST_VERSIONS } }),
    async generateBundle() {
      const source = await plainScript('src/start.ts', { NEEDS_WEBASSEMBLY: String(needsWebAssembly) });
      this.emitFile({ type: 'asset', fileName: START, source });
    },
    transformIndexHtml: (html) => ({
      html: html.replace(
        /<script type="module" crossorigin src=("[^"]+")><\/script>/,
        '<link rel="modulepreload" href=$1>',
      ),
      tags: [
        { tag: 'script', attrs: { id: 'start', defer: true, src: `./${START}` }, injectTo: 'head' },
        { tag: 'div', attrs: { id: 'old-browser', role: 'alert', hidden: true }, children: message, injectTo: 'body' },
      ],
    }),
  };
}
