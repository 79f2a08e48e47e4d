const WAKING = ['online', 'visibilitychange'];

/** Waits before another try, but no longer than until the network or the user comes back. */
export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      for (const name of WAKING) removeEventListener(name, wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    for (const name of WAKING) addEventListener(name, wake);
  });
}
