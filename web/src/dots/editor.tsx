import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DotsView } from '../engine/protocol';
import { playerName, Players } from '../game/players';
import { openText } from '../game/start';
import { t } from '../i18n';
import { range } from '../lists';
import { Button, Card, Stepper } from '../ui/controls';
import { complain } from '../ui/notice';
import { Screen } from '../ui/screen';
import { Surface } from '../ui/surface';
import { boundsOf, DotsDrawing, lineTarget } from './drawing';
import { across, BOX, boxCentre, boxesOf, dotName, down, type Grid, linesOf, MAX_PLAYERS, MAX_SIDE } from './grid';

interface Sketch extends Grid {
  players: number;
  turn: number;
  drawn: string[];
  owners: Record<string, number>;
}

function closedBoxes(sketch: Sketch): DotsView['boxes'] {
  const drawn = new Set(sketch.drawn);
  return boxesOf(sketch)
    .filter(({ sides }) => sides.every((side) => drawn.has(side)))
    .map(({ name }) => ({ box: name, player: Math.min(sketch.owners[name] ?? 1, sketch.players) }));
}

function sketchText(sketch: Sketch): string {
  const drawn = new Set(sketch.drawn);
  const owners = new Map(closedBoxes(sketch).map(({ box, player }) => [box, player]));
  const picture = range(sketch.rows + 1).flatMap((row) => [
    `+${range(sketch.columns)
      .map((column) => (drawn.has(across(row, column)) ? '--+' : '  +'))
      .join('')}`,
    range(row < sketch.rows ? sketch.columns + 1 : 0)
      .map((column) => `${drawn.has(down(row, column)) ? '|' : ' '}${owners.get(dotName(row, column)) ?? ' '} `)
      .join(''),
  ]);
  return ['game: dots', `players: ${sketch.players}`, `turn: ${sketch.turn}`, ...picture].join('\n');
}

/** Draws any position, starting from the one in `view`, and opens it as a new analysis. */
export function DotsEditor({ view, onClose }: { view: DotsView; onClose(): void }): JSX.Element {
  const [sketch, setSketch] = useState<Sketch>({
    ...view,
    drawn: linesOf(view).flatMap(({ name }) => (view.legal.includes(name) ? [] : [name])),
    owners: Object.fromEntries(view.boxes.map(({ box, player }) => [box, player])),
  });
  const change = (part: Partial<Sketch>): void => setSketch({ ...sketch, ...part });
  const boxes = closedBoxes(sketch);
  const players = range(sketch.players, 1);

  const targets = [
    ...linesOf(sketch).map((line) =>
      sketch.drawn.includes(line.name)
        ? lineTarget(line, `${line.name}, ${t('dots.drawn')}`, () =>
            change({ drawn: sketch.drawn.filter((name) => name !== line.name) }),
          )
        : lineTarget(line, line.name, () => change({ drawn: [...sketch.drawn, line.name] })),
    ),
    ...boxes.map(({ box, player }) => ({
      id: box,
      ...boxCentre(box),
      label: t('dots.box', { box, name: playerName(player, undefined) }),
      outline: 'M-34-34h68v68h-68Z',
      onPick: () => change({ owners: { ...sketch.owners, [box]: (player % sketch.players) + 1 } }),
    })),
  ];

  return (
    <Screen
      title={t('analysis.draw')}
      shape="square"
      top={
        <Players
          names={players.map((player) => playerName(player, undefined))}
          figures={players.map((player) => boxes.filter((box) => box.player === player).length)}
          turn={sketch.turn}
          shown={sketch.turn}
          onShow={(turn) => change({ turn })}
        />
      }
      stage={
        <Surface label={t('game.dots')} bounds={boundsOf(sketch)} targets={targets} targetSize={BOX}>
          <DotsDrawing grid={sketch} drawn={new Map(sketch.drawn.map((name) => [name, 0]))} boxes={boxes} />
        </Surface>
      }
      tools={
        <>
          <Button look="tool" icon="close" label={t('cancel')} onClick={onClose} />
          <Button look="tool" icon="trash" label={t('dots.clear')} onClick={() => change({ drawn: [] })} />
          <Button
            look="primary"
            icon="analyse"
            label={t('analyse')}
            onClick={() => openText(sketchText(sketch), 'analysis').then(onClose, complain)}
          />
        </>
      }
    >
      <Card title={t('analysis.draw')}>
        <p class="faint">{t('dots.drawHelp')}</p>
        <Stepper
          label={t('setup.rows')}
          value={sketch.rows}
          least={1}
          most={MAX_SIDE}
          onChange={(rows) => change({ rows })}
        />
        <Stepper
          label={t('setup.columns')}
          value={sketch.columns}
          least={1}
          most={MAX_SIDE}
          onChange={(columns) => change({ columns })}
        />
        <Stepper
          label={t('players')}
          value={sketch.players}
          least={2}
          most={MAX_PLAYERS}
          onChange={(count) => change({ players: count, turn: Math.min(sketch.turn, count) })}
        />
      </Card>
    </Screen>
  );
}
