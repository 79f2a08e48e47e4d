// The cache that the page and the service worker share, so that neither fetches what the other has.

/** The address of the site's folder. One origin may have several sites. */
export const SCOPE = new URL('.', location.href).href;

export const CACHE_NAME = `kibitzer-precache ${SCOPE}`;
