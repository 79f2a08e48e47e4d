// Written into index.html. It loads the page again if the app's script is cut off or stalls, once the host answers.

const PATIENCE_MS = 15_000;
const RETRY_MS = 2000;
const TRIES = 'kibitzer-loads';

/** Each load in vain doubles the wait, so that the slowest network gets through in the end. */
const tries = Number((history.state as Record<string, unknown> | null)?.[TRIES] ?? 0);
let timer = setTimeout(loadAgain, PATIENCE_MS * 2 ** tries);

const isLoading = (): boolean => document.getElementById('loading') !== null;

function retrySoon(): void {
  clearTimeout(timer);
  timer = setTimeout(loadAgain, RETRY_MS * Math.min(2 ** tries, 16));
}

function loadAgain(): void {
  if (!isLoading()) return;
  document.getElementById('loading')?.classList.add('trouble');
  fetch(location.pathname, { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    ({ ok }) => {
      if (!isLoading()) return;
      if (!ok) return retrySoon();
      history.replaceState({ [TRIES]: tries + 1 }, '');
      location.reload();
    },
    retrySoon,
  );
}

addEventListener(
  'error',
  ({ target }) => target instanceof HTMLScriptElement && target.type === 'module' && retrySoon(),
  true,
);

export {};
