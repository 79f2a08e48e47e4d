import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../lists';

export interface Point {
  x: number;
  y: number;
}
export interface Rect extends Point {
  width: number;
  height: number;
}

const FINGER_PX = 44;
const MOUSE_PX = 22;
const LARGEST_PX = 132;
const DRAG_PX = 8;
/** How far past its edge a board may be pulled, to get it out from under the zoom buttons. */
const SLACK_PX = 52;

export interface Camera {
  transform?: string;
  /** Whether part of the board is out of sight. */
  clipped: boolean;
  /** Whether it is clipped, or drawn small enough to want zooming. */
  zoomable: boolean;
  moving: boolean;
  zoomBy(factor: number): void;
  showAll(): void;
  reveal(point: Point): void;
  /** Whether the last press was a drag, and so no tap. */
  dragged(): boolean;
  handlers: JSX.DOMAttributes<SVGSVGElement>;
}

/** Fits a board to its element, but keeps a target of `targetSize` large enough to hit; with pan, pinch and wheel. */
export function useCamera(element: RefObject<Element>, bounds: Rect, targetSize: number): Camera {
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [chosen, setChosen] = useState<{ scale?: number; centre?: Point }>({});
  const [moving, setMoving] = useState(false);
  const pointers = useRef(new Map<number, Point>());
  const dragged = useRef(false);

  useLayoutEffect(() => {
    const measure = (): void =>
      setSize({ width: element.current?.clientWidth ?? 0, height: element.current?.clientHeight ?? 0 });
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, [element]);

  const largest = LARGEST_PX / targetSize;
  const fit = Math.min(size.width / bounds.width, size.height / bounds.height, largest);
  const least = (matchMedia('(pointer: coarse)').matches ? FINGER_PX : MOUSE_PX) / targetSize;
  const settle = ({ scale: wanted, centre }: typeof chosen): Point & { scale: number } => {
    const scale = clamp(wanted ?? least, fit, largest);
    const along = (start: number, length: number, room: number, at: number | undefined): number => {
      const spare = (length * scale - room) / 2;
      const reach = spare > 0.5 ? (spare + SLACK_PX) / scale : 0;
      const middle = start + length / 2;
      return clamp(at ?? middle, middle - reach, middle + reach);
    };
    return {
      scale,
      x: along(bounds.x, bounds.width, size.width, centre?.x),
      y: along(bounds.y, bounds.height, size.height, centre?.y),
    };
  };
  const now = settle(chosen);

  /** Moves what is at `from` to `to`, both in pixels from the element's centre, and zooms about it. */
  const move = (from: Point, to: Point, factor: number): void =>
    setChosen((before) => {
      const old = settle(before);
      const scale = clamp(old.scale * factor, fit, largest);
      const centre = { x: old.x + from.x / old.scale - to.x / scale, y: old.y + from.y / old.scale - to.y / scale };
      return { scale: factor === 1 ? before.scale : scale, centre };
    });
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left = 0, top = 0 } = element.current?.getBoundingClientRect() ?? {};
    return { x: clientX - left - size.width / 2, y: clientY - top - size.height / 2 };
  };
  const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
  const release = (event: PointerEvent): void => {
    pointers.current.delete(event.pointerId);
    setMoving(false);
  };
  const clipped =
    now.scale > fit * 1.001 && now.scale * Math.max(bounds.width / size.width, bounds.height / size.height) > 1;
  const zoomable = clipped || fit * targetSize < FINGER_PX;

  return {
    transform: size.width
      ? `translate(${size.width / 2 - now.x * now.scale}px, ${size.height / 2 - now.y * now.scale}px) scale(${now.scale})`
      : undefined,
    clipped,
    zoomable,
    moving,
    zoomBy: (factor) => move({ x: 0, y: 0 }, { x: 0, y: 0 }, factor),
    showAll: () => setChosen({ scale: 0 }),
    reveal: (point) => {
      const near = (at: number, centre: number, room: number, covered = 0): number => {
        const reach = Math.max(0, room / 2 / now.scale - targetSize / 2);
        return clamp(centre, at - Math.max(0, reach - covered / now.scale), at + reach);
      };
      if (clipped)
        setChosen({
          ...chosen,
          centre: { x: near(point.x, now.x, size.width, SLACK_PX), y: near(point.y, now.y, size.height) },
        });
    },
    dragged: () => dragged.current,
    handlers: {
      onPointerDown: (event) => {
        if (event.isPrimary) pointers.current.clear();
        pointers.current.set(event.pointerId, pointOf(event));
        dragged.current = pointers.current.size > 1;
      },
      onPointerMove: (event) => {
        const from = pointers.current.get(event.pointerId);
        const to = pointOf(event);
        if (!from || (!dragged.current && (!clipped || apart(from, to) < DRAG_PX))) return;
        dragged.current = true;
        setMoving(true);
        event.currentTarget.setPointerCapture(event.pointerId);
        pointers.current.set(event.pointerId, to);
        const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
        const between = (point: Point): Point =>
          other ? { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 } : point;
        move(between(from), between(to), other ? apart(to, other) / Math.max(1, apart(from, other)) : 1);
      },
      onPointerUp: release,
      onPointerCancel: release,
      onPointerLeave: release,
      onWheel: (event) => {
        if (!zoomable && !event.ctrlKey) return;
        event.preventDefault();
        move(pointOf(event), pointOf(event), Math.exp(-event.deltaY / 500));
      },
    },
  };
}
