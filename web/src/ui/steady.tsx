import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Words that keep changing. Their room never shrinks, so that the buttons under them seldom move. */
export function SteadyText({ busy, children }: { busy?: boolean; children: ComponentChildren }): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => room.current?.style.setProperty('min-height', `${room.current.offsetHeight}px`));
  return (
    <div ref={room} aria-live="polite" aria-busy={busy}>
      {children}
    </div>
  );
}
