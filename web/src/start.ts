// Loads the app if the browser can run it, and otherwise shows the page's message. It is built as a script of its own
// in ES5, with no imports, so that any browser can read it.

/** Whether the engine runs in the browser, as it does on the static site. */
declare const NEEDS_WEBASSEMBLY: boolean;

/** A module whose one function has an atomic instruction, a `try` and a vector instruction. */
const MODULE = 'AGFzbQEAAAABBAFgAAADAgEACg8BDQD+AwAGQEEA/Q8aCws=';

function runsTheEngine(): boolean {
  const bytes = Uint8Array.from(atob(MODULE), (byte) => byte.charCodeAt(0));
  return WebAssembly.validate(bytes) && typeof Worker === 'function';
}

/** The features that came last to Chrome, Firefox and Safari. A browser that has them all has the rest too. */
function runsTheApp(): boolean {
  const functions = [
    window.CompressionStream,
    window.DecompressionStream,
    window.HTMLDialogElement,
    window.reportError,
    AbortSignal.timeout,
    Array.prototype.findLast,
  ];
  const styles = ['selector(:has(a))', '(color: color-mix(in srgb, red, blue))', '(height: 1svh)', '(width: 1cqw)'];
  return (
    functions.every((feature) => typeof feature === 'function') &&
    styles.every((condition) => CSS.supports(condition)) &&
    (!NEEDS_WEBASSEMBLY || runsTheEngine())
  );
}

function isSupported(): boolean {
  try {
    return runsTheApp();
  } catch {
    return false;
  }
}

const message = document.getElementById('old-browser');
if (isSupported()) {
  message?.remove();
  const script = document.createElement('script');
  script.type = 'module';
  script.src = document.querySelector<HTMLLinkElement>('link[rel=modulepreload]')?.href ?? '';
  document.head.appendChild(script);
} else {
  message?.removeAttribute('hidden');
  const sign = document.getElementById('loading');
  if (sign) document.body.removeChild(sign);
}

export {};
