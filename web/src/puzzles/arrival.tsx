import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './puzzles.css';

/** The second tap of a double tap was meant for the button that is gone. The tools have stayed where they were. */
function dropSecondTap(event: MouseEvent): void {
  if (event.detail < 2 || (event.target as Element).closest('.tools')) return;
  event.stopPropagation();
  event.preventDefault();
}

/** What to read first on a screen that a button has replaced. It takes the focus that the button has lost. */
export function Arrival({ children }: { children: ComponentChildren }): JSX.Element {
  const start = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) start.current?.focus({ preventScroll: true });
    addEventListener('click', dropSecondTap, { capture: true, once: true });
    return () => removeEventListener('click', dropSecondTap, { capture: true });
  }, []);
  return (
    <div class="arrival" ref={start} tabIndex={-1}>
      {children}
    </div>
  );
}
