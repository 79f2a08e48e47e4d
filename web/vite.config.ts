import { readFileSync } from 'node:fs';
import { defineConfig, type UserConfig } from 'vite';
import { noticesPlugin } from './notices-plugin';
import { bundled, sitePlugin } from './site-plugin';
import { pathOf, startPlugin } from './start-plugin';

const build = { emptyOutDir: true, modulePreload: false, reportCompressedSize: false };

const served: UserConfig = {
  resolve: { alias: { '#platform': pathOf('src/served.ts'), '#together': pathOf('src/rooms/index.ts') } },
  plugins: [startPlugin({ needsWebAssembly: false }), noticesPlugin({ inside: true })],
  build: {
    ...build,
    outDir: '../build/page',
    // libs/server embeds the files by these names.
    rollupOptions: { output: { entryFileNames: 'app.js', assetFileNames: 'app[extname]' } },
  },
};

async function site(): Promise<UserConfig> {
  const wasm = pathOf('../build/wasm');
  const serviceWorker = await bundled('src/site/workers/offline.ts');
  const notices = readFileSync(`${wasm}/engine-notices.txt`, 'utf8');
  return {
    resolve: {
      alias: {
        '#platform': pathOf('src/site/platform.ts'),
        '#together': pathOf('src/site/together.tsx'),
      },
    },
    plugins: [
      startPlugin({ needsWebAssembly: true }),
      sitePlugin(wasm, serviceWorker.code),
      noticesPlugin({ inside: false, modules: serviceWorker.moduleIds, notices }),
    ],
    build: { ...build, outDir: '../build/site' },
  };
}

export default defineConfig(async ({ mode }) => ({
  base: './',
  json: { namedExports: false },
  ...(mode === 'site' ? await site() : served),
}));
