// What the site's build, its page and its service worker agree on.

export const SERVICE_WORKER = 'offline.js';
/** Holds the id of the build that the host has now. */
export const BUILD_ID_FILE = 'build.json';
/** The `meta` element that holds the id of the page's own build. */
export const BUILD_ID_META = 'kibitzer-build';

export interface SiteFile {
  /** Relative to the site's folder. */
  url: string;
  /** For the engine's files, which must arrive byte for byte. A host may well rewrite a page, a script or a picture. */
  exact?: { size: number; sha256: string };
  /** Text that the file must contain, to show which build it is of. */
  marker?: string;
}

export interface Build {
  id: string;
  files: SiteFile[];
}

/** `status` is answered at once, and `store` when the service worker has tried to fetch what its cache lacks. */
export type ToServiceWorker = { type: 'status' | 'store' | 'SKIP_WAITING' };

export interface StoreStatus {
  build: string;
  complete: boolean;
}
