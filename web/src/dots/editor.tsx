import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../engine';
import { useAnswer } from '../engine/hooks';
import { playerName, Players } from '../game/players';
import { lineOf, recordOf, treeOf } from '../game/tree';
import { t } from '../i18n';
import { range } from '../lists';
import { type AnalysisItem, updateItem } from '../storage/items';
import { useTabState } from '../storage/tab';
import { useTask } from '../task';
import { Button, Card, Stepper } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { showError } from '../ui/notice';
import { Screen } from '../ui/screen';
import { Viewport } from '../ui/viewport';
import { boundsOf, DotsDrawing, lineTarget } from './drawing';
import { BOX, boxCentre, linesOf, MAX_PLAYERS, MAX_SIDE } from './grid';
import { closedBoxes, type EditedPosition, editedPositionOf, editedPositionText } from './edited-position';

const KEPT_STEPS = 100;

/** Draws any position, and saves each change. Analysing it puts an analysis in the place of the drawing. */
export function DotsEditor({ item, sketch }: { item: AnalysisItem; sketch: EditedPosition }): JSX.Element {
  const [past, setPast] = useTabState<EditedPosition[]>(`sketch:${item.id}`, []);
  const start = useAnswer('view', { position: lineOf(item.tree).text }).answer;
  const become = (next: EditedPosition, before: EditedPosition[]): void => {
    setPast(before.slice(-KEPT_STEPS));
    updateItem(item, () => ({ sketch: next }));
  };
  const change = (part: Partial<EditedPosition>): void =>
    become({ ...sketch, edited: true, ...part }, [...past, sketch]);
  const previous = past.at(-1);
  const undo = previous && (() => become(previous, past.slice(0, -1)));
  const restart = sketch.edited && start?.game === 'dots' && (() => change(editedPositionOf(start)));
  const text = editedPositionText(sketch);
  const [submitted, setSubmitted] = useState<string>();
  useTask(submitted === text ? text : undefined, (signal) => {
    engine.ask('view', { position: text }, { signal }).then(
      (view) => updateItem(item, () => ({ tree: treeOf(recordOf(view)), sketch: undefined })),
      (error: Error) => {
        setSubmitted(undefined);
        showError(error);
      },
    );
  });
  useKeys({ ArrowLeft: undo });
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
        <Viewport label={t('game.dots')} bounds={boundsOf(sketch)} targets={targets} targetSize={BOX}>
          <DotsDrawing grid={sketch} drawn={new Map(sketch.drawn.map((name) => [name, 0]))} boxes={boxes} />
        </Viewport>
      }
      tools={
        <>
          <Button look="tool" icon="back" label={t('back')} onClick={() => history.back()} />
          <Button look="tool" icon="undo" label={t('undo')} shortcut="←" onClick={undo} />
          <Button look="tool" icon="trash" label={t('dots.clear')} onClick={() => change({ drawn: [] })} />
          <Button look="primary" icon="analyse" label={t('analyse')} onClick={() => setSubmitted(text)} />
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
        <Button label={t('lesson.restart')} onClick={restart} />
      </Card>
    </Screen>
  );
}
