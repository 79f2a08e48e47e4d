// Written into index.html. It loads the page again if the app's script is cut off or stalls, once the host answers.
// Like ../start.ts it is built as ES5, since a browser that is too old for the app reads it too.

const PATIENCE_MS = 15_000;
const RETRY_MS = 2000;

/** Each load in vain doubles the wait, so that the slowest network gets through in the end. */
const tries = Number((history.state as Record<string, unknown> | null)?.['kibitzer-loads'] ?? 0);
let timer = setTimeout(loadAgain, PATIENCE_MS * 2 ** tries);

const isLoading = (): boolean => document.getElementById('loading') !== null;

/** A host may add scripts of its own. */
const isOurs = (script: EventTarget | null): boolean =>
  script instanceof HTMLScriptElement && (script.type === 'module' || script.id === 'start');

function retrySoon(): void {
  clearTimeout(timer);
  timer = setTimeout(loadAgain, RETRY_MS * Math.min(2 ** tries, 16));
}

function loadAgain(): void {
  if (!isLoading()) return;
  document.getElementById('loading')?.classList.add('trouble');
  fetch(location.pathname, { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    (response) => {
      if (!isLoading()) return;
      if (!response.ok) return retrySoon();
      history.replaceState({ 'kibitzer-loads': tries + 1 }, '');
      location.reload();
    },
    retrySoon,
  );
}

addEventListener('error', (event) => isOurs(event.target) && retrySoon(), true);

export {};
