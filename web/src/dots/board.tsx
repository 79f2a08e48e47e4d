import type { JSX } from 'preact';
import type { Chain, DotsView, RatedMove } from '../engine/protocol';
import type { BoardProps } from '../game/adapter';
import { badgeText, valueWords } from '../game/values';
import { t } from '../i18n';
import { Viewport } from '../ui/viewport';
import { boundsOf, DotsDrawing, LineArt, lineTarget } from './drawing';
import { BOX, boxCentre, boxesOf, type Line, linesOf } from './grid';
import { AreaMark, LineNames } from './marks';
import { moversOf } from './movers';
import { shownLine, useNotation } from './notation';

function ChainMark({ chain }: { chain: Chain }): JSX.Element {
  const points = chain.boxes.map(boxCentre);
  const label = points[Math.floor(points.length / 2)];
  const path = `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}${chain.kind === 'loop' ? 'Z' : 'h0'}`;
  return (
    <g class={`chain ${chain.kind}${chain.opened ? ' opened' : ''}`}>
      <path d={path} />
      <circle cx={label?.x} cy={label?.y} r={15} />
      <text x={label?.x} y={label?.y}>
        {points.length}
      </text>
    </g>
  );
}

function ValueMark({ line, rated, best }: { line: Line; rated: RatedMove; best: boolean }): JSX.Element {
  const text = badgeText(rated, true);
  const width = 12 + 12.5 * text.length;
  const look = best ? 'best' : rated.value < 0 ? 'losing' : '';
  return (
    <g class={`badge ${rated.kind} ${look}`} transform={`translate(${line.x} ${line.y})`}>
      <rect x={-width / 2} y={-15} width={width} height={30} rx={rated.kind === 'exact' ? 5 : 15} />
      <text>{text}</text>
    </g>
  );
}

/** The lines of the last turn that was played, which may be several. */
function lastTurn({ history }: DotsView): string[] {
  const player = history.at(-1)?.player;
  return history.slice(history.findLastIndex((played) => played.player !== player) + 1).map(({ move }) => move);
}

export function DotsBoard(props: BoardProps<DotsView> & { chains?: boolean }): JSX.Element {
  const {
    view,
    pending = [],
    onMove,
    advice = [],
    suggestion,
    rival,
    against,
    chains,
    places = [],
    areas = [],
  } = props;
  const notation = useNotation(view);
  const lines = linesOf(view);
  const open = new Set(view.legal);
  const drawn = new Map(lines.flatMap(({ name }) => (open.has(name) ? [] : [[name, 0]])));
  for (const { move, player } of view.history) drawn.set(move, player);
  const movers = moversOf(view, pending);
  for (const [index, move] of pending.entries()) drawn.set(move, movers[index] ?? 0);
  const marked = pending.length > 0 ? pending : lastTurn(view);
  const rated = new Map(advice.map((value) => [value.move, value]));
  const named = (name: string | undefined): Line | undefined => lines.find((line) => line.name === name);
  const owned = new Set(view.boxes.map(({ box }) => box));
  const closing = new Set(
    boxesOf(view).flatMap(({ name, sides }) => {
      const left = sides.filter((side) => !drawn.has(side));
      return left.length === 1 && !owned.has(name) ? left : [];
    }),
  );

  const targets = lines.map((line) => {
    const value = rated.get(line.name);
    const name = shownLine(line.name, view, notation);
    if (drawn.has(line.name)) return lineTarget(line, `${name}, ${t('dots.drawn')}`);
    const words = [name, closing.has(line.name) && t('dots.closing'), value && valueWords(value, true)];
    return lineTarget(line, words.filter(Boolean).join(', '), onMove && (() => onMove(line.name)));
  });
  const pointer = (name: string | undefined, look: string): JSX.Element | undefined => {
    const line = named(name);
    return line && !drawn.has(line.name) ? <LineArt line={line} symbol="side" look={look} /> : undefined;
  };

  return (
    <div class={`fill player${movers.at(-1)}`}>
      <Viewport
        label={t('game.dots')}
        bounds={boundsOf(view, notation)}
        targets={targets}
        targetSize={BOX}
        focus={named(suggestion?.move ?? marked.at(-1))}
      >
        {places.map((box) => (
          <use key={box} class="meant" href="#box-highlight" {...boxCentre(box)} />
        ))}
        {areas.map((area) => (
          <AreaMark key={area.places[0]} area={area} />
        ))}
        {chains &&
          view.chains.map((chain) => chain.boxes.length > 1 && <ChainMark key={chain.boxes[0]} chain={chain} />)}
        {pointer(suggestion?.move, 'suggested')}
        {pointer(against, 'against')}
        {pointer(rival?.move, 'suggested rival')}
        <DotsDrawing grid={view} drawn={drawn} boxes={view.boxes} marked={marked} notation={notation} />
        <LineNames
          lines={lines.filter(({ name }) => name === suggestion?.move || name === against)}
          grid={view}
          notation={notation}
        />
        {lines.map((line) => {
          const value = rated.get(line.name);
          return (
            value &&
            !drawn.has(line.name) && (
              <ValueMark key={line.name} line={line} rated={value} best={value.value === advice[0]?.value} />
            )
          );
        })}
      </Viewport>
    </div>
  );
}
