import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../../engine';
import { useAbout } from '../../engine/hooks';
import type { Box, Pair } from '../../engine/protocol';
import { AdviceList } from '../../game/advice';
import { adviceProps } from '../../game/choice';
import { KeepThinking } from '../../game/keep-thinking';
import { Open } from '../../game/open';
import { Players } from '../../game/players';
import { toldOf } from '../../game/question';
import { totalsOf } from '../../game/result';
import { downloaderOf } from '../../game/saved';
import { Share } from '../../game/share';
import { analyse } from '../../game/start';
import { t } from '../../i18n';
import { range } from '../../lists';
import { useObserved } from '../../observable';
import { go } from '../../router';
import { Button, Card, Segments } from '../../ui/controls';
import { useKeys } from '../../ui/keys';
import { announce } from '../../ui/notice';
import { Screen, Waiting } from '../../ui/screen';
import { FaceUpCards } from '../face-up';
import { Goals } from '../goals';
import { GameNotes } from '../notes';
import { hasCorridorsAlone } from '../result';
import { dealsLandmarkCards, scenarioHasLandmarks } from '../settings';
import { ScoreSheet } from '../sheet';
import { CascadiaTable } from '../table';
import { ADVICE_ROWS, useTableAdvice } from './advice';
import { AvailableCards } from './available';
import { Comparison } from './comparison';
import { Details } from './details';
import { doubtWords } from './doubts';
import { Editor } from './editor';
import { boardOf, type Entry, type EntryItem, isFilled, moverOf, withPlayers, withTurn } from './entry';
import { KeptGames } from './kept-games';
import { OpponentTurn } from './opponent';
import { PhotoTool } from './photo/buttons';
import { PhotoScreen } from './photo/screen';
import { usePhoto } from './photo/taking';
import { QuickEditor } from './quick';
import { finalWords, remarksOn } from './remarks';
import { RivalCorridors, Rivals } from './rivals';
import { Setup } from './setup';
import { type EntryState, nextWithBoard, useEntryState } from './state';
import { TableStatus } from './status';

const EXAMPLE = 'market: fm(BH)S p(F)H rw(SH)B f(E)F\n> m(B)\n  f/w(EHF) p\\r(BS)';

/** The modes, the players with their totals, and the result or what stands in its way. */
function Top({ maxPlayers, ...state }: EntryState & { maxPlayers: number }): JSX.Element {
  const { item, entry, forAdvice, inPlay, mode, names, player, view, answer, overdue, error, change, show } = state;
  const context = { entry, names, player, change, show, askSetup: () => state.setAsksSetup(true) };
  const remarks = error ? [{ text: error }] : remarksOn(overdue ? undefined : view, inPlay, context);
  const result = answer && finalWords(answer, names);
  const headline = result ?? t(overdue ? 'sheet.waiting' : 'sheet.notFinal');
  const totals = totalsOf(view?.score, names.length).map((total, seat) =>
    view && hasCorridorsAlone(view.score, seat + 1) ? '–' : total,
  );
  const addPlayer = (): void => {
    change(withPlayers(entry, names.length + 1));
    if (!forAdvice) show(names.length + 1);
  };
  return (
    <div class="entry-top">
      <Segments
        label={t(item.kind)}
        value={mode}
        options={[
          ['tiles', t(forAdvice ? 'entry.enter' : 'entry.full')],
          forAdvice ? ['advice', t('advice')] : ['quick', t('entry.quick')],
        ]}
        onChange={state.setMode}
      />
      <div class="row">
        <Players
          names={names}
          figures={overdue ? names.map(() => '…') : totals}
          turn={inPlay ? moverOf(entry) : undefined}
          shown={player}
          onShow={show}
        />
        {names.length < maxPlayers && (
          <Button look="bare" icon="plus" label={t('entry.addPlayer')} onClick={addPlayer} />
        )}
      </div>
      {forAdvice && <RivalCorridors entry={entry} player={player} names={names} onChange={change} />}
      {(!inPlay || remarks.length > 0) && (
        <TableStatus headline={inPlay ? undefined : headline} final={!!result} remarks={remarks} />
      )}
    </div>
  );
}

interface StageProps extends EntryState {
  box: Box;
  maxPlayers: number;
  onPhoto(file: File): void;
}

/** Whatever has to be entered next: the setup, an opponent's turn, or a board. */
function EntryStage({ box, maxPlayers, onPhoto, ...state }: StageProps): JSX.Element {
  const { item, entry, forAdvice, mode, names, player, view, following, change, setAsksSetup } = state;
  if (state.asksSetup) {
    // The first answer may be the one that was missing, and the other questions stay until Continue.
    const answer = (next: Entry): void => {
      setAsksSetup(true);
      change(next);
    };
    return (
      <Setup
        entry={entry}
        maxPlayers={maxPlayers}
        forAdvice={forAdvice}
        onChange={answer}
        onDone={() => {
          setAsksSetup(false);
          scrollTo(0, 0);
        }}
      />
    );
  }
  if (following?.opponent) {
    const skip = (): void => {
      change(withTurn(entry, nextWithBoard(entry)));
      state.setMode('tiles');
      announce(t('opponent.skipped'));
    };
    return (
      <OpponentTurn
        view={following}
        names={names}
        shown={player}
        onMove={state.pending ? undefined : state.play}
        onSkip={skip}
      />
    );
  }
  const id = `${item.id} ${player} ${mode}`;
  const common = { id, entry, player, view, onChange: change };
  if (mode === 'quick') return <QuickEditor key={id} {...common} name={names[player - 1] ?? ''} />;
  const showNextEmpty = (): void => {
    const empty = range(names.length, player).find((seat) => !isFilled(boardOf(entry, (seat % names.length) + 1)));
    if (empty !== undefined) state.show((empty % names.length) + 1);
  };
  return (
    <Editor
      key={id}
      {...common}
      names={names}
      box={box}
      forAdvice={forAdvice}
      following={mode === 'advice'}
      onPhoto={onPhoto}
      onFinished={forAdvice ? undefined : showNextEmpty}
    />
  );
}

function Tools({ onPhoto, ...state }: EntryState & { onPhoto(file: File): void }): JSX.Element {
  const { item, forAdvice, inPlay, text, view, undo, redo } = state;
  const unwritten = useObserved(engine.lost) && !text;
  useKeys({ ArrowLeft: undo, ArrowRight: redo });
  return (
    <>
      <Button look="tool" icon="undo" label={t('undo')} shortcut="←" onClick={undo} />
      <Button look="tool" icon="redo" label={t('redo')} shortcut="→" onClick={redo} />
      <PhotoTool name={state.names[state.player - 1]} onFile={!state.asksSetup && onPhoto} />
      {inPlay ? (
        <Button look="tool" icon="analyse" label={t('analyse')} onClick={!!view?.legal && (() => analyse(view))} />
      ) : (
        <Comparison {...state} id={item.id} />
      )}
      {forAdvice && <KeptGames {...state} />}
      <Open look="tool" destination={item.kind} example={EXAMPLE} />
      {unwritten ? (
        <Button look="tool" icon="download" label={t('share.download')} onClick={downloaderOf(item)} />
      ) : (
        <Share name="cascadia" destination={item.kind} text={text} />
      )}
    </>
  );
}

/** The last score stands in for a moment, so that nothing flickers, but never as a result. */
export function Sheet({
  view,
  answer,
  overdue,
  names,
}: Pick<EntryState, 'view' | 'answer' | 'overdue' | 'names'>): JSX.Element | null {
  if (!view || overdue) return null;
  const score = answer?.score.settled ? view.score : { ...view.score, winners: [], settled: false };
  return (
    <ScoreSheet
      {...view}
      score={score}
      names={names}
      wordDoubt={(doubt) => doubtWords(doubt, { ...view, score }, names)}
    />
  );
}

/** A real table: the assistant, which advises and follows the game, or the score sheet. */
export function EntryScreen({ item }: { item: EntryItem }): JSX.Element {
  const about = useAbout()?.games.cascadia;
  const state = useEntryState(item);
  const { entry, forAdvice, inPlay, asksSetup, names, player, following, answer, pending } = state;
  const { photo, takePhoto, dropPhoto } = usePhoto();
  const advised = !photo && following?.legal && following;
  const [pair, setPair] = useState<Pair>();
  const { search, long, heat, choice } = useTableAdvice(
    entry,
    advised && !pending ? answer?.position : undefined,
    pair,
  );
  if (!about) return <Waiting />;
  if (photo)
    return (
      <PhotoScreen key={photo.key} state={state} box={about} file={photo.file} onFile={takePhoto} onClose={dropPhoto} />
    );

  const listed = pair ? heat : search;
  const advice = adviceProps(pair || !search.thinking ? listed.advice?.moves : undefined, choice);
  const maxPlayers = about.max_players ?? entry.boards.length;
  return (
    <Screen
      title={t(item.kind)}
      shape="tall"
      top={!asksSetup && <Top {...state} maxPlayers={maxPlayers} error={state.error ?? search.error} />}
      stage={
        advised ? (
          <CascadiaTable
            view={advised}
            names={names}
            shown={player}
            onShow={state.show}
            onMove={state.play}
            pending={pending ? [pending] : []}
            {...advice}
            places={toldOf(listed.advice, choice)?.places}
            pairs={search.thinking ? undefined : search.advice?.pairs}
            heatMap={!!pair}
            onPair={setPair}
            spelled
            thinking={search.thinking}
          />
        ) : (
          <EntryStage {...state} box={about} maxPlayers={maxPlayers} onPhoto={takePhoto} />
        )
      }
      tools={<Tools {...state} onPhoto={takePhoto} />}
    >
      {state.view && !state.overdue && <Goals view={state.view} names={names} shown={player} />}
      {advised && (
        <Card title={pair ? t('analysis.heat') : t('advice')}>
          {(!pair || long.state?.thinking) && <KeepThinking search={long} advice={search.advice} />}
          <AdviceList
            view={advised}
            state={listed}
            rows={ADVICE_ROWS}
            chosen={advice.suggestion}
            onChoose={choice.choose}
          />
        </Card>
      )}
      {inPlay && !asksSetup && dealsLandmarkCards(entry.settings) && (
        <Card title={t('landmarks.faceUp')}>
          <AvailableCards entry={entry} onChange={state.change} />
        </Card>
      )}
      {advised && scenarioHasLandmarks(entry.settings) && <FaceUpCards cards={advised.available ?? []} />}
      {advised && <GameNotes {...advised} />}
      {item.room && (
        <Card title={t('room.sheet')}>
          <p class="faint">{t('shared.copy')}</p>
          <Button icon="people" label={t('shared.open')} onClick={() => go(['room', item.room ?? ''])} />
        </Card>
      )}
      {!inPlay && <Sheet {...state} />}
      {forAdvice && !asksSetup && <Rivals entry={entry} names={names} onChange={state.change} />}
      {!asksSetup && (
        <Details
          entry={entry}
          player={player}
          names={names}
          maxPlayers={maxPlayers}
          forAdvice={forAdvice}
          onChange={state.change}
        />
      )}
      {inPlay && <Sheet {...state} />}
    </Screen>
  );
}
