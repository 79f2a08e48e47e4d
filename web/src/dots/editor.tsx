import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../engine';
import { useAbout, useAnswer } from '../engine/hooks';
import type { DotsView } from '../engine/protocol';
import type { ItemType } from '../game/adapter';
import { playerName, Players } from '../game/players';
import { enterOnce } from '../game/start';
import { lineOf, recordOf, treeOf } from '../game/tree';
import { t } from '../i18n';
import { range } from '../lists';
import { type AnalysisItem, type Item, updateItem } from '../storage/items';
import { useTabState } from '../storage/tab';
import { useTask } from '../task';
import { Button, Card, Stepper } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { showError } from '../ui/notice';
import { Screen } from '../ui/screen';
import { Viewport } from '../ui/viewport';
import { boundsOf, DotsDrawing, lineTarget } from './drawing';
import { closedBoxes, type EditedPosition, editedPositionOf, editedPositionText } from './edited-position';
import { BOX, boxCentre, linesOf } from './grid';
import { GridFields } from './settings';

/** An analysis whose position is still being drawn. Its tree has the position that the drawing began with. */
interface EditorItem extends AnalysisItem {
  sketch: EditedPosition;
}

const KEPT_STEPS = 100;

/** Draws any position, and saves each change. Analysing it puts an analysis in the place of the drawing. */
function DotsEditor({ item }: { item: EditorItem }): JSX.Element {
  const position = item.sketch;
  const [past, setPast] = useTabState<EditedPosition[]>(`sketch:${item.id}`, []);
  const start = useAnswer('view', { position: lineOf(item.tree).text }).answer;
  const become = (next: EditedPosition, before: EditedPosition[]): void => {
    setPast(before.slice(-KEPT_STEPS));
    updateItem(item, () => ({ sketch: next }));
  };
  const change = (part: Partial<EditedPosition>): void =>
    become({ ...position, edited: true, ...part }, [...past, position]);
  const previous = past.at(-1);
  const undo = previous && (() => become(previous, past.slice(0, -1)));
  const restart = position.edited && start?.game === 'dots' && (() => change(editedPositionOf(start)));
  const text = editedPositionText(position);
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
  const about = useAbout()?.games.dots;
  const boxes = closedBoxes(position);
  const players = range(position.players, 1);

  const targets = [
    ...linesOf(position).map((line) =>
      position.drawn.includes(line.name)
        ? lineTarget(line, `${line.name}, ${t('dots.drawn')}`, () =>
            change({ drawn: position.drawn.filter((name) => name !== line.name) }),
          )
        : lineTarget(line, line.name, () => change({ drawn: [...position.drawn, line.name] })),
    ),
    ...boxes.map(({ box, player }) => ({
      id: box,
      ...boxCentre(box),
      label: t('dots.box', { box, name: playerName(player, undefined) }),
      outline: 'M-34-34h68v68h-68Z',
      onPick: () => change({ owners: { ...position.owners, [box]: (player % position.players) + 1 } }),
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
          turn={position.turn}
          shown={position.turn}
          onShow={(turn) => change({ turn })}
        />
      }
      stage={
        <Viewport label={t('game.dots')} bounds={boundsOf(position)} targets={targets} targetSize={BOX}>
          <DotsDrawing grid={position} drawn={new Map(position.drawn.map((name) => [name, 0]))} boxes={boxes} />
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
        <GridFields grid={position} onChange={change} />
        <Stepper
          label={t('players')}
          value={position.players}
          least={about?.min_players ?? position.players}
          most={about?.max_players ?? position.players}
          onChange={(count) => change({ players: count, turn: Math.min(position.turn, count) })}
        />
        <Button label={t('lesson.restart')} onClick={restart} />
      </Card>
    </Screen>
  );
}

const isEdited = (item: Item): item is EditorItem => 'sketch' in item && !!item.sketch;

export const editorItems: ItemType<EditorItem> = {
  owns: isEdited,
  Screen: DotsEditor,
  describe: ({ game, sketch: position }) => ({
    game,
    icon: 'edit',
    title: t('library.sketch'),
    detail: `${position.rows}×${position.columns} · ${t('library.going')}`,
    text: () => editedPositionText(position),
  }),
  isBlank: (item) => !item.sketch.edited,
  transientFields: ['turn'],
};

/** A drawing that was begun from the same position and left unfinished is taken up again. */
export function startEditing(view: DotsView): void {
  const tree = treeOf({ text: view.snapshot, moves: [] });
  const fresh = { kind: 'analysis', game: view.game, tree, sketch: editedPositionOf(view) } as const;
  enterOnce(fresh, (item) => isEdited(item) && item.tree.lines[0]?.text === view.snapshot);
}
