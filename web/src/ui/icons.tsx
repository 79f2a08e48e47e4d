import type { JSX } from 'preact';

const PATHS = {
  hint: 'M9 18h6M10 21h4M12 3a6 6 0 0 0-4 10.5c.7.7 1 1.2 1 1.5h6c0-.3.3-.8 1-1.5A6 6 0 0 0 12 3',
  undo: 'M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3',
  redo: 'm16 4 5 5-5 5m5-5H10a6 6 0 0 0 0 12h3',
  flag: 'M5 21V4h13l-3 4.5 3 4.5H5',
  analyse: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 21 21',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  download: 'M12 3v12m-4-4 4 4 4-4M5 20h14',
  open: 'M3 19V5h6l2 3h10v11z',
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14M16 5v14',
  stop: 'M6 6h12v12H6z',
  first: 'M6 5v14M18 5l-7 7 7 7',
  back: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  turn: 'M20 12a8 8 0 1 1-2.5-5.8M18.5 2v5h-5',
  check: 'm4 12 5 6L20 6',
  close: 'M6 6l12 12M18 6 6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  edit: 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  sliders: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  hex: 'm12 2.5 8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5z',
  chart: 'M4 4v16h16M7 15l4-5 3 3 5-7',
  book: 'M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7',
  people:
    'M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20a6.5 5 0 0 1 13 0M16 5.3a3.5 3.5 0 0 1 0 6.4M18 15.4c2 .7 3.5 2.3 3.5 4.6',
  warning: 'M12 3 2 20h20zM12 10v4m0 3v.2',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
