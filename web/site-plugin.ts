// What the static site has beyond the page: the engine with its files, the manifest, and the service worker.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type HtmlTagDescriptor, type Plugin, type Rollup } from 'vite';
import { withNopAfterIndirectCalls } from './indirect-calls';
import { type Build, BUILD_ID_FILE, BUILD_ID_META, SERVICE_WORKER, type SiteFile } from './src/site/build';
import { inAllLanguages, pathOf, plainScript } from './start-plugin';

const FILES = 'virtual:engine-files';
const WORKER = 'virtual:engine-worker';

const hashOf = (bytes: Buffer | string, encoding: 'base64' | 'hex'): string =>
  createHash('sha256').update(bytes).digest(encoding);
const exactly = (bytes: Buffer): SiteFile['exact'] => ({ size: bytes.length, sha256: hashOf(bytes, 'base64') });

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

/** A script with all that it imports, to be run outside the app. */
export async function bundled(entry: string, plugins: Plugin[] = []): Promise<Rollup.OutputChunk> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins,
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

function loadingSign(): HtmlTagDescriptor {
  const loading = inAllLanguages('site.loading');
  const children = [
    ...loading,
    { tag: 'progress', attrs: { 'aria-label': String(loading[0]?.children) } },
    ...inAllLanguages('site.trouble.network', { class: 'retrying faint' }),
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

/** Emscripten's loader, which would look for files beside itself. It is handed the engine, and is part of its worker. */
const loaderPlugin = (wasmBuild: string): Plugin => ({
  name: 'kibitzer-engine-loader',
  enforce: 'pre',
  resolveId: (id) => (id === '#engine' ? join(wasmBuild, 'engine.mjs') : undefined),
  transform: (code, id) =>
    id.endsWith('engine.mjs')
      ? code.replace(/(new URL\(["']engine\.\w+["'], ?import\.meta\.url\))|import\.meta\.url/g, 'location.href')
      : undefined,
});

export function sitePlugin(wasmBuild: string, serviceWorker: string): Plugin {
  return {
    name: 'kibitzer-site',
    enforce: 'post',
    resolveId: (id) => (id === FILES || id === WORKER ? id : undefined),
    async load(id) {
      if (id === WORKER) {
        const { code } = await bundled('src/site/workers/engine.ts', [loaderPlugin(wasmBuild)]);
        return `export default ${JSON.stringify(code)};`;
      }
      if (id !== FILES) return undefined;
      const embedded = JSON.parse(readFileSync(join(wasmBuild, 'embedded.json'), 'utf8')) as Record<string, string>;
      const engine = withNopAfterIndirectCalls(readFileSync(join(wasmBuild, 'engine.wasm')));
      const files = Object.entries(embedded).map(([name, path]) => [name, readFileSync(path)] as const);
      const entries = [['engine', engine] as const, ...files].map(([name, bytes]) => {
        const source = gzipSync(bytes);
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
        { tag: 'script', children: await plainScript('src/site/loading.ts'), injectTo: 'body' },
      ],
    }),
    writeBundle: ({ dir = '' }) => stampBuild(dir),
  };
}
