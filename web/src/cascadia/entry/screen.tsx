import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PLAYERS } from '../rules';
import { ScoreSheet } from '../sheet';
import { CascadiaTable } from '../table';
import { engine } from '../../engine';
import { useAbout, useAnswer, useOverdue } from '../../engine/hooks';
import type { CascadiaView, Pair } from '../../engine/protocol';
import { ADVICE_ROWS, useTableAdvice } from './advice';
import { Details } from './details';
import { Editor } from './editor';
import { type Entry, type EntryItem, entryText, followed, hasPlayers, withPlayers, withTurn } from './entry';
import { useHistory } from './history';
import { OpponentTurn } from './opponent';
import { QuickEditor } from './quick';
import { remarksOn, strayTiles } from './remarks';
import { Setup } from './setup';
import { TableStatus } from './status';
import { gameOf } from '../../game/adapter';
import { adviceProps } from '../../game/choice';
import { AdviceList } from '../../game/advice';
import { Open } from '../../game/open';
import { playerName, Players } from '../../game/players';
import { resultWords, totalsOf } from '../../game/result';
import { Share } from '../../game/share';
import { analyse } from '../../game/start';
import { t } from '../../i18n';
import { range } from '../../lists';
import { updateItem } from '../../storage/items';
import { useScreenState } from '../../storage/tab';
import { useTask } from '../../task';
import { Button, Card, Segments } from '../../ui/controls';
import { useKeys } from '../../ui/keys';
import { announce, showError } from '../../ui/notice';
import { Screen, Waiting } from '../../ui/screen';

const EXAMPLE = 'market: fm(BH)S p(F)H rw(SH)B f(E)F\n> m(B)\n  f/w(EHF) p\\r(BS)';

/** The first player with a board, going round from the one to move. */
function nextWithBoard({ boards, turn }: Entry): number {
  const order = range(boards.length, turn - 1).map((seat) => seat % boards.length);
  return (order.find((seat) => boards[seat]?.tiles.length) ?? turn - 1) + 1;
}

/** Whether a view, which may be of the entry before its last change, still shows the turn that is being played. */
const showsTurn = (view: CascadiaView, { turn, market }: Entry): boolean =>
  view.turn === turn &&
  market.every(({ tile, token }, slot) => tile === view.market[slot]?.tile && token === view.market[slot]?.token);

/** A real table: the assistant, which advises and follows the game, or the score sheet. */
export function EntryScreen({ item }: { item: EntryItem }): JSX.Element {
  const { entry, change, undo, redo } = useHistory(item);
  const { kind, id } = item;
  const forAdvice = kind === 'table';
  const mode = forAdvice ? item.mode : entry.quick ? 'quick' : 'tiles';
  const box = useAbout()?.games.cascadia;
  const text = entryText(entry, forAdvice);
  const asked = useAnswer('view', text ? { position: text } : undefined);
  const overdue = useOverdue(!!text && !asked.answer && !asked.error);
  const view = asked.latest?.game === 'cascadia' ? asked.latest : undefined;
  const [settingUp, setSettingUp] = useScreenState(`entry.setup ${id}`, !text);
  const [picked, setPicked] = useScreenState(`entry.player ${id}`, forAdvice ? nextWithBoard(entry) : 1);
  const [tapped, setTapped] = useScreenState<{ move: string; text?: string } | undefined>(
    `entry.move ${id}`,
    undefined,
  );
  const [pair, setPair] = useState<Pair>();
  const player = Math.min(picked, entry.boards.length);
  // A move belongs to the table at which it was tapped, and is dropped if that is undone before the engine answers.
  const pending = tapped?.text === text ? tapped?.move : undefined;
  const play = (move: string): void => setTapped({ move, text });

  const asksSetup = settingUp || (forAdvice && !hasPlayers(entry));
  const [stray] = strayTiles(view, entry);
  const following = mode === 'advice' && !asksSetup && !stray && view && showsTurn(view, entry) ? view : undefined;
  const current = following && asked.answer ? following.position : undefined;
  const { search, heat, choice } = useTableAdvice(entry, following?.legal && !pending ? current : undefined, pair);
  // The board that was just played on stays in sight until the market is refilled.
  useTask(following?.legal || following?.opponent ? current : undefined, () => setPicked(nextWithBoard(entry)));
  useTask(mode === 'advice' && stray?.player ? stray.message : undefined, () => setPicked(stray?.player ?? player));
  useTask(tapped && `${tapped.move} ${text}`, (signal) => {
    if (!text || !pending) return setTapped(undefined);
    engine
      .ask('follow', { position: text, move: pending }, { signal })
      .then((table) => change(followed(entry, table)), showError)
      .finally(() => setTapped(undefined));
  });
  useKeys({ ArrowLeft: undo, ArrowRight: redo });
  if (!box) return <Waiting />;

  const names = entry.boards.map(({ name }, seat) => playerName(seat + 1, name));
  const inPlay = forAdvice && !view?.over;
  // The last score stands in for a moment, so that nothing flickers, but never as a result.
  const scored = overdue ? undefined : view;
  const final = !!asked.answer?.score.final;
  const context = { entry, names, player, change, show: setPicked, askSetup: () => setSettingUp(true) };
  const error = asked.error ?? search.error;
  const remarks = error ? [{ text: error }] : remarksOn(scored, inPlay, context);
  const verdict = final && view ? resultWords(view, names) : t(overdue ? 'sheet.waiting' : 'sheet.notFinal');
  const sheet = scored && (
    <ScoreSheet {...scored} score={final ? scored.score : { ...scored.score, winners: [], final }} names={names} />
  );
  const setMode = (next: EntryItem['mode']): void =>
    updateItem(item, (now) => ({ mode: next, entry: { ...now.entry, quick: next === 'quick' } }));
  const addPlayer = (): void => {
    change(withPlayers(entry, names.length + 1));
    if (!forAdvice) setPicked(names.length + 1);
  };

  const board = `${id} ${player} ${mode}`;
  const advice = (pair ? heat : search).advice?.moves;
  const stage = (): JSX.Element => {
    if (asksSetup) {
      // The first answer may be the one that was missing, and the other questions stay until Continue.
      const answer = (next: Entry): void => {
        setSettingUp(true);
        change(next);
      };
      return <Setup entry={entry} forAdvice={forAdvice} onChange={answer} onDone={() => setSettingUp(false)} />;
    }
    if (following?.legal) {
      return (
        <CascadiaTable
          view={following}
          names={names}
          shown={player}
          onShow={setPicked}
          onMove={current ? play : undefined}
          pending={pending ? [pending] : []}
          {...adviceProps(advice, choice)}
          heatMap={!!pair}
          onPair={setPair}
          spelled
          thinking={search.thinking}
        />
      );
    }
    if (following?.opponent) {
      const skip = (): void => {
        change(withTurn(entry, nextWithBoard(entry)));
        setMode('tiles');
        announce(t('opponent.skipped'));
      };
      const onMove = current && !pending ? play : undefined;
      return <OpponentTurn view={following} names={names} shown={player} onMove={onMove} onSkip={skip} />;
    }
    const common = { id: board, entry, player, view, onChange: change };
    if (mode === 'quick') return <QuickEditor key={board} {...common} name={names[player - 1] ?? ''} />;
    return (
      <Editor key={board} {...common} names={names} box={box} forAdvice={forAdvice} following={mode === 'advice'} />
    );
  };

  return (
    <Screen
      title={t(kind)}
      shape="tall"
      top={
        !asksSetup && (
          <>
            <Segments
              label={t(kind)}
              value={mode}
              options={
                forAdvice
                  ? [
                      ['tiles', t('entry.enter')],
                      ['advice', t('advice')],
                    ]
                  : [
                      ['tiles', t('entry.full')],
                      ['quick', t('entry.quick')],
                    ]
              }
              onChange={setMode}
            />
            <div class="row">
              <Players
                names={names}
                figures={overdue ? names.map(() => '…') : totalsOf(view?.score, names.length)}
                turn={inPlay ? entry.turn : undefined}
                shown={player}
                onShow={setPicked}
              />
              {names.length < MAX_PLAYERS && (
                <Button look="bare" icon="plus" label={t('entry.addPlayer')} onClick={addPlayer} />
              )}
            </div>
            {(!inPlay || remarks.length > 0) && (
              <TableStatus headline={inPlay ? undefined : verdict} final={final} remarks={remarks} />
            )}
          </>
        )
      }
      stage={stage()}
      tools={
        <>
          <Button look="tool" icon="undo" label={t('undo')} shortcut="←" onClick={undo} />
          <Button look="tool" icon="redo" label={t('redo')} shortcut="→" onClick={redo} />
          {forAdvice && (
            <Button look="tool" icon="analyse" label={t('analyse')} onClick={!!view?.legal && (() => analyse(view))} />
          )}
          <Open look="tool" destination={kind} example={EXAMPLE} />
          <Share name="cascadia" destination={kind} text={text} />
        </>
      }
    >
      {following?.legal && (
        <Card title={pair ? t('analysis.heat') : t('advice')}>
          <AdviceList
            game={gameOf(following)}
            state={pair ? heat : search}
            rows={ADVICE_ROWS}
            chosen={choice.move ?? advice?.[0]}
            onChoose={choice.choose}
          />
        </Card>
      )}
      {!inPlay && sheet}
      {!asksSetup && <Details entry={entry} player={player} names={names} forAdvice={forAdvice} onChange={change} />}
      {inPlay && sheet}
    </Screen>
  );
}
