import type { JSX } from 'preact';
import { useAbout } from '../../engine/hooks';
import type { Box } from '../../engine/protocol';
import { Share } from '../../game/share';
import { t } from '../../i18n';
import { replaced } from '../../lists';
import type { RoomProps } from '../../rooms/connection';
import { Invite, InviteButton } from '../../rooms/invite';
import { SeatPicker } from '../../rooms/seat-picker';
import { isFree, isOpen } from '../../rooms/seats';
import { Button, Card, Segments } from '../../ui/controls';
import { useKeys } from '../../ui/keys';
import { Screen, Waiting } from '../../ui/screen';
import { MiniBoard } from '../art';
import { Cards } from '../cards';
import { Comparison } from '../entry/comparison';
import { UnplayedPairs } from '../entry/details';
import { Editor } from '../entry/editor';
import { boardOf, emptyBoard, type Entry, isFilled } from '../entry/entry';
import { PhotoPrivacy, PhotoTool } from '../entry/photo/buttons';
import { PhotoScreen } from '../entry/photo/screen';
import { usePhoto } from '../entry/photo/taking';
import { QuickEditor } from '../entry/quick';
import { Sheet } from '../entry/screen';
import { Goals } from '../goals';
import { RulesFields } from '../rules';
import './shared-sheet.css';
import { type SheetState, useSheetState } from './state';
import { SETTINGS_ID, Top } from './top';

declare module '../../i18n/catalogue' {
  interface MessageFiles {
    cascadiaSharedSheet: typeof import('../../../../messages/en/page/cascadia-shared-sheet.json');
  }
}

type PartProps = SheetState & { box: Box; onPhoto(file: File): void };

/** Whether the user has no seat, and could take one. */
const isArriving = ({ event: { room, you } }: RoomProps): boolean =>
  you.seats.length === 0 && room.seats.some((seat) => isOpen(room, seat));

function OwnBoard({ box, onPhoto, ...state }: PartProps): JSX.Element {
  const { connection, entry, player, names, view, change } = state;
  const mode = entry.quick ? 'quick' : 'tiles';
  const id = `${connection.code} ${player} ${mode}`;
  const common = { id, entry, player, view, onChange: change };
  return (
    <>
      <Segments
        label={t('board.of', { name: names[player - 1] })}
        value={mode}
        options={[
          ['tiles', t('entry.full')],
          ['quick', t('entry.quick')],
        ]}
        onChange={state.setMode}
      />
      {entry.quick ? (
        <QuickEditor key={id} {...common} name={names[player - 1] ?? ''} />
      ) : (
        <Editor key={id} {...common} names={names} box={box} forAdvice={false} following={false} onPhoto={onPhoto} />
      )}
    </>
  );
}

function OtherBoard({ entry, player, names, ownBoards: [first], event, show }: SheetState): JSX.Element {
  const { tiles } = boardOf(entry, player);
  const name = names[player - 1];
  const free = event.room.seats.findIndex(isFree) + 1;
  return (
    <div class="other-board">
      <p>{tiles.length > 0 ? t('board.of', { name }) : t('shared.noBoard', { name })}</p>
      <div class="fill">{tiles.length > 0 && <MiniBoard tiles={tiles} label={t('board.of', { name })} />}</div>
      {first && <Button icon="back" label={t('shared.toOwn')} onClick={() => show(first.seat)} />}
      {!first && free > 0 && <Button look="primary" label={t('shared.sit')} onClick={() => show(free)} />}
    </div>
  );
}

function Stage(props: PartProps): JSX.Element {
  if (props.own) return <OwnBoard {...props} />;
  if (!isArriving(props) || (isFilled(boardOf(props.entry, props.player)) && props.hasPicked))
    return <OtherBoard {...props} />;
  return (
    <div class="entry-setup stack">
      <h2>{t('shared.sit')}</h2>
      <SeatPicker connection={props.connection} event={props.event} />
    </div>
  );
}

function Tools({ onPhoto, ...state }: PartProps): JSX.Element {
  const { connection, event, names, player, own, answer, undo, redo } = state;
  useKeys({ ArrowLeft: undo, ArrowRight: redo });
  return (
    <>
      <Button look="tool" icon="undo" label={t('undo')} shortcut="←" onClick={undo} />
      <Button look="tool" icon="redo" label={t('redo')} shortcut="→" onClick={redo} />
      <PhotoTool name={names[player - 1]} onFile={!!own && onPhoto} />
      <Comparison {...state} id={connection.code} />
      <InviteButton connection={connection} event={event} />
      <Share name="cascadia" destination="sheet" text={answer?.position} />
    </>
  );
}

function Panel(state: SheetState): JSX.Element {
  const { connection, event, entry, player, names, own, ownBoards, view, change } = state;
  const room = { connection, event };
  const clear = (): void => change({ ...entry, boards: replaced(entry.boards, player - 1, emptyBoard()) });
  return (
    <>
      {view && <Goals view={view} names={names} shown={player} />}
      <Sheet {...state} overdue={false} />
      {own && (
        <Card title={t('board.of', { name: names[player - 1] })}>
          <UnplayedPairs entry={entry} player={player} onChange={change} />
          <Button icon="trash" label={t('entry.clearBoard')} onClick={isFilled(own.edited.board) && clear} />
        </Card>
      )}
      {event.room.seats.some(isFree) && (
        <Card title={t('room.invite')}>
          <Invite {...room} />
        </Card>
      )}
      {ownBoards.length > 0 ? (
        <>
          <Card title={t('players')}>
            {event.room.seats.some(isFree) && <p class="faint">{t('shared.secondSeat')}</p>}
            <SeatPicker {...room} />
          </Card>
          <div id={SETTINGS_ID}>
            <Card title={t('entry.game')}>
              <p class="faint">{t('shared.settings')}</p>
              <RulesFields
                settings={entry.settings}
                players={names.length}
                use="score"
                onChange={(settings) => change({ ...entry, settings })}
              />
            </Card>
          </div>
        </>
      ) : (
        view && <Cards view={view} />
      )}
    </>
  );
}

function SheetScreen(props: RoomProps): JSX.Element {
  const box = useAbout()?.games.cascadia;
  const state = useSheetState(props);
  const { photo, takePhoto, dropPhoto } = usePhoto();
  if (!box) return <Waiting />;
  // A photo can show that the expansion is in play. Its other settings are older than the room's may be by now.
  const change = ({ settings: { landmarks, box: tiles }, ...read }: Entry): void =>
    state.change({
      ...read,
      settings: { ...state.entry.settings, ...(landmarks && { landmarks }), ...(tiles && { box: tiles }) },
    });
  if (photo && state.own)
    return (
      <PhotoScreen
        key={photo.key}
        state={{ ...state, change }}
        box={box}
        file={photo.file}
        onFile={takePhoto}
        onClose={dropPhoto}
      />
    );
  const parts = { ...state, box, onPhoto: takePhoto };
  return (
    <Screen
      title={t('room.sheet')}
      shape="tall"
      top={<Top {...state} />}
      stage={<Stage {...parts} />}
      tools={<Tools {...parts} />}
    >
      <Panel {...state} />
    </Screen>
  );
}

/** A room in which each player enters their own board. */
export const SharedSheet = (props: RoomProps): JSX.Element => (
  <PhotoPrivacy.Provider value="shared.photo">
    <SheetScreen {...props} />
  </PhotoPrivacy.Provider>
);
