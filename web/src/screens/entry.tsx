import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { flawWords } from '../cascadia/labels';
import { MAX_PLAYERS } from '../cascadia/rules';
import { ScoreSheet } from '../cascadia/sheet';
import { advised, CascadiaTable } from '../cascadia/table';
import { engine } from '../engine';
import { useAbout, useAdvice, useAnswer } from '../engine/hooks';
import type { Pair } from '../engine/protocol';
import { Details, withPlayers } from '../entry/details';
import { Editor } from '../entry/editor';
import { boardOf, entryOf, entryText, marketIsFull, withTaken } from '../entry/entry';
import { useHistory } from '../entry/history';
import { QuickEditor, quickScoreKeys } from '../entry/quick';
import { AdviceList } from '../game/advice';
import { useChoice } from '../game/choice';
import { Open } from '../game/open';
import { playerName, Players } from '../game/players';
import { resultWords, totalsOf } from '../game/result';
import { Share } from '../game/share';
import { analyse } from '../game/start';
import { t } from '../i18n';
import { unique } from '../lists';
import { type EntryItem, updateItem } from '../storage/items';
import { useTask } from '../task';
import { Button, Card, Problem, Segments } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { complain } from '../ui/notice';
import { Screen, Waiting } from '../ui/screen';

const SECONDS = 5;
const ROWS = 5;

/** A real table: the assistant, which advises and follows the game, or the score sheet. */
export function EntryScreen({ item }: { item: EntryItem }): JSX.Element {
  const { entry, kind, mode } = item;
  const forAdvice = kind === 'table';
  const { change, undo, redo } = useHistory(item);
  const box = useAbout()?.games.cascadia;
  const text = mode === 'quick' ? undefined : entryText(entry, forAdvice);
  const asked = useAnswer('view', text ? { position: text } : undefined);
  const quick = useAnswer('quick_score', mode === 'quick' ? quickScoreKeys(entry) : undefined);
  const view = asked.latest?.game === 'cascadia' ? asked.latest : undefined;
  const [picked, setPicked] = useState(entry.turn);
  const [pending, setPending] = useState<string>();
  const [pair, setPair] = useState<Pair>();
  const player = Math.min(picked, entry.boards.length);

  const following = mode === 'advice' && marketIsFull(entry) && view?.legal ? view : undefined;
  const position = following && asked.answer ? following.position : undefined;
  const thought = useAdvice(
    position && !pending ? { position, bot: 'best', time: SECONDS, top: ROWS, pair } : undefined,
  );
  const choice = useChoice(position);
  useTask(position, () => setPicked(entry.turn));
  useTask(text && pending && pending + text, (signal) => {
    engine.ask('follow', { position: text ?? '', move: pending ?? '' }, { signal }).then(
      (table) => {
        const next = entryOf(table);
        setPending(undefined);
        change({
          ...next,
          boards: next.boards.map((board, seat) => ({ ...board, name: boardOf(entry, seat + 1).name })),
        });
      },
      (error: Error) => {
        setPending(undefined);
        complain(error);
      },
    );
  });
  useKeys({ ArrowLeft: undo, ArrowRight: redo });
  if (!box) return <Waiting />;

  const names = entry.boards.map(({ name }, seat) => playerName(seat + 1, name));
  const score = view?.score ?? quick.latest;
  const tokenBoards = quickScoreKeys(entry).players.map(({ tokens }, seat) => ({
    tiles: tokens,
    ...quick.latest?.boards[seat],
  }));
  const flaws = view?.flaws.filter(({ possible }) => forAdvice || !possible) ?? [];
  const problems = unique([asked.error, quick.error, ...flaws.map((flaw) => flawWords(flaw, names))]).filter(Boolean);
  const obstacle =
    mode === 'advice' && marketIsFull(entry) && flaws.find((flaw) => flaw.stops_play && flaw.kind !== 'no_market');
  const advice = thought.advice?.moves;
  const suggestion = choice.move ?? advice?.[0]?.move;
  const finished =
    mode === 'quick' ? entry.boards.every(({ corridors }) => corridors?.wetland !== undefined) : view?.over;
  const sheet = score && (
    <ScoreSheet
      score={finished ? score : { ...score, winners: [] }}
      settings={view?.settings ?? entry.settings}
      names={names}
      boards={view?.boards ?? tokenBoards}
    />
  );

  return (
    <Screen
      title={t(kind)}
      shape="tall"
      top={
        <>
          <div class="row">
            <Players
              names={names}
              figures={totalsOf(score, names.length)}
              turn={forAdvice && !view?.over ? entry.turn : undefined}
              shown={player}
              onShow={setPicked}
            />
            {names.length < MAX_PLAYERS && (
              <Button
                look="bare"
                icon="plus"
                label={t('entry.addPlayer')}
                onClick={() => {
                  change(withPlayers(entry, names.length + 1));
                  if (!forAdvice) setPicked(names.length + 1);
                }}
              />
            )}
          </div>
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
            onChange={(next) => updateItem(item, () => ({ mode: next }))}
          />
          {obstacle && <Problem>{flawWords(obstacle, names)}</Problem>}
          {finished && score && (
            <p class="status over" role="status">
              {resultWords(score, names)}
            </p>
          )}
        </>
      }
      stage={
        following ? (
          <CascadiaTable
            view={following}
            names={names}
            shown={player}
            onShow={setPicked}
            onMove={position ? setPending : undefined}
            pending={pending}
            {...advised(advice, choice, pair)}
            onPair={setPair}
            onTaken={
              entry.boards.some(({ tiles }) => tiles.length === 0)
                ? (taken) => change(withTaken(entry, taken))
                : undefined
            }
          />
        ) : mode === 'quick' ? (
          <QuickEditor key={player} entry={entry} player={player} name={names[player - 1] ?? ''} onChange={change} />
        ) : (
          <Editor
            key={`${player} ${mode}`}
            entry={entry}
            player={player}
            names={names}
            box={box}
            view={view}
            forAdvice={forAdvice}
            onChange={change}
          />
        )
      }
      tools={
        <>
          <Button look="tool" icon="undo" label={t('undo')} shortcut="←" onClick={undo} />
          <Button look="tool" icon="redo" label={t('redo')} shortcut="→" onClick={redo} />
          {forAdvice && (
            <Button look="tool" icon="analyse" label={t('analyse')} onClick={!!view?.legal && (() => analyse(view))} />
          )}
          <Open look="tool" destination={kind} />
          <Share name="cascadia" destination={kind} text={text} />
        </>
      }
    >
      {following && (
        <Card title={pair ? t('analysis.heat') : t('advice')}>
          <AdviceList game="cascadia" thought={thought} rows={ROWS} chosen={suggestion} onChoose={choice.choose} />
        </Card>
      )}
      {finished && sheet}
      <Details entry={entry} player={player} names={names} forAdvice={forAdvice} onChange={change} />
      {problems.length > 0 && (
        <Card title={t('entry.check')}>
          <ul class="flaws">
            {problems.map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
        </Card>
      )}
      {!finished && sheet}
    </Screen>
  );
}
