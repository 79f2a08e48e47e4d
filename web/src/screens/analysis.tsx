import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ScoreSheet } from '../cascadia/sheet';
import { advised, CascadiaTable } from '../cascadia/table';
import { DotsBoard } from '../dots/board';
import { DotsEditor } from '../dots/editor';
import { engine } from '../engine';
import { rememberView, useAbout, useAdvice, useAnswer } from '../engine/hooks';
import type { DotsView, Pair } from '../engine/protocol';
import { AdviceList } from '../game/advice';
import { useChoice } from '../game/choice';
import { announceDeletion } from '../game/deletion';
import { MoveList } from '../game/moves';
import { Open } from '../game/open';
import { botName } from '../game/players';
import { isForfeited, viewKeys, withoutKey } from '../game/record';
import { namesOf, resultWords } from '../game/result';
import { Seats } from '../game/seats';
import { Share } from '../game/share';
import { useShownBoard } from '../game/shown';
import { open, playFrom, startEditing } from '../game/start';
import { advance, branchesAt, goTo, lineOf, pruned, type Tree, variationsOf, withVariations } from '../game/tree';
import { analysisText } from '../game/tree-file';
import { placesOf } from '../game/values';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { go } from '../router';
import { type AnalysisItem, updateItem } from '../storage/items';
import { useTask } from '../task';
import { Button, Card, Select } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { showError } from '../ui/notice';
import { Screen, Waiting } from '../ui/screen';

const SECONDS = 10;
const RIVAL_SECONDS = 1;
const ROWS = 5;
const RIVAL_ROWS = 3;

function chainWords({ chains, control }: DotsView, names: string[]): string {
  const count = (kind: string): number => chains.filter((chain) => chain.kind === kind).length;
  const counts = t('chains.count', { long: count('long'), loops: count('loop'), short: count('short') });
  if (!control) return counts;
  return `${counts} ${t(control.settled ? 'chains.control' : 'chains.likely', { name: names[control.player - 1] })}`;
}

/** The whole analysis. Until its game is over, the deal would tell the draws that are still to come. */
function ShareAnalysis({ item: { tree, game } }: { item: AnalysisItem }): JSX.Element {
  const over = useAnswer('view', { position: lineOf(tree, 0).text }).answer?.over;
  const text = useMemo(() => analysisText(tree), [tree]);
  return (
    <Share
      name={game}
      destination="analysis"
      text={over ? text : withoutKey(text, 'deal')}
      note={t('share.analysis')}
    />
  );
}

export const Analysis = ({ item }: { item: AnalysisItem }): JSX.Element =>
  item.sketch ? <DotsEditor item={item} sketch={item.sketch} /> : <AnalysisBoard item={item} />;

function AnalysisBoard({ item }: { item: AnalysisItem }): JSX.Element {
  const { tree, game, pending = [] } = item;
  const { text, moves } = lineOf(tree);
  // A move's answer is remembered as the view of its whole line, so the board does not wait for it a second time.
  const whole = tree.ply === moves.length && !isForfeited(text);
  const asked = useAnswer('view', viewKeys(text, whole ? undefined : tree.ply));
  // Without an engine, the board may be left showing another position than the one that a tap would be played in.
  const outdated = useObserved(engine.lost) && !asked.answer;
  const view = asked.latest;
  const bots = useAbout()?.games[game].bots ?? ['best'];
  const [bot, setBot] = useState('best');
  const [rivalBot, setRivalBot] = useState('');
  const [chains, setChains] = useState(true);
  const [pair, setPair] = useState<Pair>();
  const [shown, show] = useShownBoard(view);

  const live = asked.answer && !asked.answer.over && asked.answer.legal ? asked.answer : undefined;
  const position = live?.position;
  const breadth = game === 'dots' ? { all: true } : { top: ROWS, pair };
  const search = useAdvice(position && bot ? { position, bot, time: SECONDS, ...breadth } : undefined);
  const rival = useAdvice(
    position && rivalBot ? { position, bot: rivalBot, time: RIVAL_SECONDS, top: RIVAL_ROWS } : undefined,
    'second',
  );
  const choice = useChoice(position);

  const [tapped] = pending;
  const setPending = (change: (now: string[]) => string[]): void =>
    updateItem(item, (now) => ({ pending: change(now.pending ?? []) }));
  useTask(position && tapped && `${tapped} ${position}`, (signal) => {
    engine.ask('play', { position: position ?? '', move: tapped ?? '' }, { signal }).then(
      (next) => {
        rememberView(next);
        updateItem(item, (now) => ({ tree: advance(now.tree, next), pending: now.pending?.slice(1) }));
      },
      (error: Error) => {
        setPending(() => []);
        showError(error);
      },
    );
  });
  const play = (move: string): void => setPending((queue) => (queue.includes(move) ? queue : [...queue, move]));
  // Moves that wait belong to this place, so it is not left until they are played or taken back.
  const setTree = (change: (now: Tree) => Tree): void =>
    updateItem(item, (now) => (now.pending?.length ? {} : { tree: change(now.tree) }));
  const step = (by: number): (() => void) | false =>
    !tapped && (() => setTree((now) => goTo(now, now.line, Math.max(0, now.ply + by))));
  const first = tree.ply > 0 && step(-Infinity);
  const back = tapped ? () => setPending((queue) => queue.slice(0, -1)) : tree.ply > 0 && step(-1);
  const forward = (by: number): (() => void) | false => tree.ply < moves.length && step(by);
  const sidestep = (by: number) => (): void => {
    const { line: trunk } = goTo(tree, tree.line, tree.ply - 1);
    const choices = [trunk, ...branchesAt(tree, trunk, tree.ply - 1)];
    setTree((now) => goTo(now, choices[choices.indexOf(tree.line) + by] ?? tree.line, tree.ply));
  };
  const prune = (): void => {
    const left = pruned(tree).lines.map((line) => line.text);
    const deleted = variationsOf(tree).filter((line) => !left.includes(line.text));
    setTree(pruned);
    announceDeletion(() => updateItem(item, (now) => ({ tree: withVariations(now.tree, deleted) })));
  };
  useKeys({
    ArrowLeft: back,
    ArrowRight: forward(1),
    Home: first,
    End: forward(Infinity),
    ArrowUp: sidestep(-1),
    ArrowDown: sidestep(1),
  });

  if (!view) return <Waiting error={asked.error} />;

  const names = namesOf(view);
  const advice = search.advice?.moves;
  const suggestion = choice.move ?? advice?.[0]?.move;
  const choose = game === 'dots' ? play : choice.choose;
  const botOptions = [['', t('bot.none')] as const, ...bots.map((name) => [name, botName(name)] as const)];

  return (
    <Screen
      title={`${t('analysis')}: ${t(`game.${game}`)}`}
      shape={game === 'dots' ? 'square' : 'tall'}
      top={
        <>
          <Seats view={view} names={names} shown={shown} onShow={show} />
          <p class="status" role="status">
            {view.over ? resultWords(view.score, names) : t('play.toMove', { name: names[view.turn - 1] })}
          </p>
        </>
      }
      stage={
        view.game === 'dots' ? (
          <DotsBoard
            view={view}
            pending={pending}
            onMove={view.over || outdated ? undefined : play}
            values={advice}
            rival={rival.advice?.moves[0]?.move}
            chains={chains}
            places={placesOf(advice)}
          />
        ) : (
          <CascadiaTable
            view={view}
            names={names}
            shown={shown}
            onShow={show}
            onMove={live && play}
            pending={tapped}
            {...advised(advice, choice, pair)}
            onPair={setPair}
          />
        )
      }
      tools={
        <>
          <Button look="tool" icon="first" label={t('analysis.first')} shortcut="Home" onClick={first} />
          <Button look="tool" icon="back" label={t('back')} shortcut="←" onClick={back} />
          <Button look="tool" icon="next" label={t('analysis.next')} shortcut="→" onClick={forward(1)} />
          <Button look="tool" icon="last" label={t('analysis.last')} shortcut="End" onClick={forward(Infinity)} />
          <Open look="tool" destination="analysis" />
          <ShareAnalysis item={item} />
        </>
      }
    >
      {!view.over && (
        <Card title={pair ? t('analysis.heat') : t('advice')}>
          {bot && (
            <AdviceList
              game={game}
              state={search}
              rows={ROWS}
              chosen={game === 'dots' ? undefined : suggestion}
              onChoose={choose}
            />
          )}
          {game === 'cascadia' && !pair && (
            <p class="faint">{t(view.legal ? 'analysis.heatHelp' : 'analysis.unplayable')}</p>
          )}
          <div class="halves">
            <Select label={t('analysis.bot')} value={bot} options={botOptions} onChange={setBot} />
            <Select label={t('analysis.rival')} value={rivalBot} options={botOptions} onChange={setRivalBot} />
          </div>
          {rivalBot && (
            <AdviceList game={game} state={rival} rows={RIVAL_ROWS} chosen={choice.move} onChoose={choose} />
          )}
        </Card>
      )}
      {view.game === 'dots' && (
        <section class="card">
          <label class="check">
            <input type="checkbox" checked={chains} onChange={() => setChains(!chains)} />
            {t('chains')}
          </label>
          {chains && <p>{chainWords(view, names)}</p>}
        </section>
      )}
      <MoveList game={game} tree={tree} onGo={(line, ply) => setTree((now) => goTo(now, line, ply))} />
      <div class="actions">
        {view.game === 'dots' ? (
          <Button icon="edit" label={t('analysis.draw')} onClick={() => startEditing(view)} />
        ) : (
          <Button icon="edit" label={t('analysis.edit')} onClick={() => open(view, 'table')} />
        )}
        <Button icon="play" label={t('analysis.play')} onClick={live && (() => playFrom(live))} />
        <Button icon="chart" label={t('review')} onClick={moves.length > 0 && (() => go(['review', item.id]))} />
        {tree.line > 0 && <Button icon="trash" label={t('analysis.prune')} onClick={!tapped && prune} />}
      </div>
      {view.game === 'cascadia' && <ScoreSheet {...view} names={names} />}
    </Screen>
  );
}
