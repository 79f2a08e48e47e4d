// What the static site has beyond the page: the engine with its files, the manifest, and the service worker.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, type HtmlTagDescriptor, type Plugin, type Rollup } from 'vite';
import { type Build, BUILD_ID_FILE, BUILD_ID_META, SERVICE_WORKER, type SiteFile } from './src/site/build';

const FILES = 'virtual:engine-files';

export const pathOf = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const hashOf = (bytes: Buffer | string, encoding: 'base64' | 'hex'): string =>
  createHash('sha256').update(bytes).digest(encoding);
const exactly = (bytes: Buffer): SiteFile['exact'] => ({ size: bytes.length, sha256: hashOf(bytes, 'base64') });

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

/** A script with all that it imports, to be run outside the app. */
export async function bundled(entry: string): Promise<Rollup.OutputChunk> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry: pathOf(entry), formats: ['iife'], name: 'kibitzer' } },
  })) as [Rollup.RollupOutput];
  return output[0];
}

/** Names the build after all its files, and tells the page, the service worker and any open tab. It may be repeated. */
export function stampBuild(site: string): void {
  const read = (url: string): Buffer => readFileSync(join(site, url));
  const write = (url: string, text: string): void => writeFileSync(join(site, url), text);
  const page = read('index.html').toString();
  const pageWith = (id: string): string => page.replace(new RegExp(`(?<="${BUILD_ID_META}" content=")\\w*`), id);
  write('index.html', pageWith(''));

  const urls = filesUnder(site)
    .map((path) => relative(site, path))
    .filter((url) => url !== SERVICE_WORKER && url !== BUILD_ID_FILE)
    .sort();
  const id = hashOf(urls.map((url) => url + hashOf(read(url), 'hex')).join(), 'hex').slice(0, 20);
  const files = urls.map((url) => ({
    url,
    exact: url.endsWith('.bin') ? exactly(read(url)) : undefined,
    marker: url === 'index.html' ? id : undefined,
  }));
  const script = read(SERVICE_WORKER)
    .toString()
    .replace(/^const BUILD = .*\n/, '');
  write('index.html', pageWith(id));
  write(SERVICE_WORKER, `const BUILD = ${JSON.stringify({ id, files } satisfies Build)};\n${script}`);
  write(BUILD_ID_FILE, JSON.stringify({ id }));
}

/** It is shown before the user's language is known, so it is in all of them. */
function loadingSign(): HtmlTagDescriptor {
  const wordsIn = (language: string): Record<string, string> => {
    const path = pathOf(`../messages/${language}/page/site.json`);
    return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Record<string, string>) : {};
  };
  const languages = [...new Set(['en', ...readdirSync(pathOf('../messages'))])];
  const inAll = (key: string, attrs = {}): HtmlTagDescriptor[] =>
    languages
      .map((lang) => ({ tag: 'p', attrs: { ...attrs, lang }, children: wordsIn(lang)[key] }))
      .filter(({ children }) => children);
  const children = [
    ...inAll('site.loading'),
    { tag: 'progress', attrs: { 'aria-label': wordsIn('en')['site.loading'] } },
    ...inAll('site.trouble.network', { class: 'retrying faint' }),
  ];
  return { tag: 'div', attrs: { id: 'loading', role: 'status' }, children, injectTo: 'body' };
}

/** A linked style sheet would keep the page empty for as long as it took to come. */
function withStylesInside(html: string, bundle: Rollup.OutputBundle): string {
  return html.replace(/<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g, (_, name: string) => {
    const { source } = bundle[name] as Rollup.OutputAsset;
    Reflect.deleteProperty(bundle, name);
    return `<style>${Buffer.from(source).toString()}</style>`;
  });
}

export function sitePlugin(wasmBuild: string, serviceWorker: string): Plugin {
  return {
    name: 'kibitzer-site',
    enforce: 'post',
    resolveId: (id) => (id === FILES ? id : undefined),
    load(id) {
      if (id !== FILES) return undefined;
      const embedded = JSON.parse(readFileSync(join(wasmBuild, 'embedded.json'), 'utf8')) as Record<string, string>;
      const entries = Object.entries({ engine: join(wasmBuild, 'engine.wasm'), ...embedded }).map(([name, path]) => {
        const source = gzipSync(readFileSync(path));
        // Not .gz, which some hosts would have the browser unpack.
        const url = `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `${name}.bin`, source })}`;
        return `${name}: { url: ${url}, exact: ${JSON.stringify(exactly(source))} }`;
      });
      return `export default { ${entries.join()} };`;
    },
    // Relative to the site's folder, as in the service worker's list.
    resolveFileUrl: ({ moduleId, fileName }) => (moduleId === FILES ? JSON.stringify(fileName) : undefined),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: SERVICE_WORKER, source: serviceWorker });
      for (const fileName of readdirSync(pathOf('site-public'))) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(pathOf(`site-public/${fileName}`)) });
      }
    },
    transformIndexHtml: async (html, { bundle = {} }) => ({
      html: withStylesInside(html, bundle),
      tags: [
        { tag: 'meta', attrs: { name: BUILD_ID_META, content: '' }, injectTo: 'head' },
        { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.webmanifest' }, injectTo: 'head' },
        { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon.png' }, injectTo: 'head' },
        loadingSign(),
        { tag: 'script', children: (await bundled('src/site/loading.ts')).code, injectTo: 'body' },
      ],
    }),
    writeBundle: ({ dir = '' }) => stampBuild(dir),
  };
}

/** Emscripten's loader names the engine's file, which would be copied to the site. It is handed the compressed one. */
export const withoutPlainEngine = (): Plugin => ({
  name: 'kibitzer-without-plain-engine',
  enforce: 'pre',
  transform: (code, id) =>
    id.endsWith('engine.mjs') ? code.replace(/new URL\(["']engine\.wasm["'], ?import\.meta\.url\)/g, '{}') : undefined,
});
