import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { engine } from '../engine';
import type { AdviceRequest } from '../engine/client';
import { useAbout, useAdvice, useAnswer } from '../engine/hooks';
import { useLongSearch } from '../engine/long-search';
import type { RatedMove } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { AdviceList } from '../game/advice';
import { useAnalysisControls } from '../game/analysis';
import { useContinuation } from '../game/continuation';
import { KeepThinking } from '../game/keep-thinking';
import { MoveList } from '../game/moves';
import { Open } from '../game/open';
import { botName } from '../game/players';
import { questionProps, toldOf, useQuestion } from '../game/question';
import { isForfeited, viewKeys, withoutKey } from '../game/record';
import { namesOf, resultWords } from '../game/result';
import { Seats } from '../game/seats';
import { Share } from '../game/share';
import { useShownBoard } from '../game/shown';
import { playFrom } from '../game/start';
import { lineOf } from '../game/tree';
import { analysisText } from '../game/tree-file';
import { Verdict } from '../game/verdict';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { go } from '../router';
import type { AnalysisItem } from '../storage/items';
import { Button, Card, Select } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { Screen, Waiting } from '../ui/screen';

const SECONDS = 10;
const RIVAL_SECONDS = 1;
const ROWS = 5;
const RIVAL_ROWS = 3;

/** The whole analysis. Until its game is over, the deal would tell the draws that are still to come. */
function ShareAnalysis({ item: { tree, game } }: { item: AnalysisItem }): JSX.Element {
  const main = useAnswer('view', { position: lineOf(tree, 0).text }).answer;
  const text = useMemo(() => analysisText(tree), [tree]);
  return (
    <Share
      name={game}
      destination="analysis"
      exports={main && gameOf(main).exportsOf(main)}
      text={main?.over ? text : withoutKey(text, 'deal')}
      note={t('share.analysis')}
    />
  );
}

export function Analysis({ item }: { item: AnalysisItem }): JSX.Element {
  const game = gameOf(item);
  const options = game.useAnalysis();
  const { tree } = item;
  const { text, moves } = lineOf(tree);
  // A move's answer is remembered as the view of its whole line, so the board does not wait for it a second time.
  const whole = tree.ply === moves.length && !isForfeited(text);
  const { answer, latest: view, error } = useAnswer('view', viewKeys(text, whole ? undefined : tree.ply));
  // Without an engine, the board may be left showing another position than the one that a tap would be played in.
  const outdated = useObserved(engine.lost) && !answer;
  const live = answer && !answer.over && game.isPlayable(answer) ? answer : undefined;
  const position = live?.position;
  const [shown, onShow] = useShownBoard(view);

  const bots = useAbout()?.games[game.name].bots ?? ['best'];
  const [bot, setBot] = useState('best');
  const [rivalBot, setRivalBot] = useState('');
  // A question ends with the bot that answers it.
  const question = useQuestion(position && `${!!bot} ${position}`);
  const { choice } = question;
  const keys = position && bot ? { position, bot, time: SECONDS, top: ROWS, moves: question.moves } : undefined;
  const request: AdviceRequest | undefined = keys && (options.request?.(keys) ?? { command: 'advise', ...keys });
  const long = useLongSearch(request, game.anytimeSearch);
  const usual = useAdvice(long.state ? undefined : request);
  const search = long.state ?? usual;
  const rival = useAdvice(
    position && rivalBot
      ? { command: 'advise', position, bot: rivalBot, time: RIVAL_SECONDS, top: RIVAL_ROWS }
      : undefined,
    'second',
  );

  const { play, goTo, first, back, forward, last, sidestep, prune } = useAnalysisControls(item, position);
  const continuation = useContinuation(live, toldOf(search.advice, choice), String(choice.count));
  const { preview } = continuation;
  useKeys(
    preview?.keys ?? {
      ArrowLeft: back,
      ArrowRight: forward,
      Home: first,
      End: last,
      ArrowUp: () => sidestep(-1),
      ArrowDown: () => sidestep(1),
    },
  );
  if (!view) return <Waiting error={error} />;

  const names = namesOf(view);
  const seating = { view, names, shown, onShow, ...preview?.board };
  const onMove = view.over || outdated ? undefined : play;
  const advised = questionProps(game, search.advice, question, onMove);
  const board = {
    ...seating,
    ...advised,
    suggestion: options.playsAdvice && !question.moves ? undefined : advised.suggestion,
    onAsk: bot ? advised.onAsk : undefined,
    rival: rival.advice?.moves[0],
    pending: item.pending,
  };
  const choose = options.playsAdvice ? ({ move }: RatedMove) => advised.onMove?.(move) : choice.choose;
  const help = options.adviceHelp?.(view);
  const botOptions = [['', t('bot.none')] as const, ...bots.map((name) => [name, botName(name)] as const)];
  const { editor } = game;
  const answers = !view.over && game.isPlayable(view) && !!bot;
  const review = moves.length > 0 && (() => go(['review', item.id]));
  const status = view.over ? resultWords(view, names) : t('play.toMove', { name: names[view.turn - 1] });

  return (
    <Screen
      title={`${t('analysis')}: ${t(game.words.title)}`}
      shape={game.shape}
      answers={answers}
      top={
        <>
          <Seats {...seating} />
          <p class="status" role="status">
            {preview?.status ?? status}
          </p>
          <game.Goals {...seating} />
        </>
      }
      stage={preview ? <game.Board {...seating} /> : (options.board?.(board) ?? <game.Board {...board} />)}
      tools={
        preview?.tools ?? (
          <>
            <Button look="tool" icon="first" label={t('analysis.first')} shortcut="Home" onClick={first} />
            <Button look="tool" icon="back" label={t('back')} shortcut="←" onClick={back} />
            <Button look="tool" icon="next" label={t('analysis.next')} shortcut="→" onClick={forward} />
            <Button look="tool" icon="last" label={t('analysis.last')} shortcut="End" onClick={last} />
            {view.over ? (
              <Button look="tool" icon="chart" label={t('review')} onClick={review} />
            ) : (
              <Button look="tool" icon="play" label={t('analysis.play')} onClick={live && (() => playFrom(live))} />
            )}
            <Open look="tool" destination="analysis" />
            <ShareAnalysis item={item} />
          </>
        )
      }
    >
      {answers && !options.valuesOnly && (
        <Verdict
          view={view}
          state={search}
          question={question}
          continuation={continuation}
          title={t('advice.best')}
          onPlay={onMove}
        />
      )}
      {!view.over && (
        <Card title={options.adviceTitle ?? t('advice')}>
          {live && bot === 'best' && <KeepThinking search={long} advice={search.advice} />}
          {bot && (
            <AdviceList view={view} state={search} rows={ROWS} chosen={board.suggestion} onChoose={choose} terse />
          )}
          {help && <p class="faint">{help}</p>}
          <div class="halves">
            <Select label={t('analysis.bot')} value={bot} options={botOptions} onChange={setBot} />
            <Select label={t('analysis.rival')} value={rivalBot} options={botOptions} onChange={setRivalBot} />
          </div>
          {rivalBot && (
            <AdviceList view={view} state={rival} rows={RIVAL_ROWS} chosen={choice.move} onChoose={choose} />
          )}
        </Card>
      )}
      {options.panel?.(seating)}
      <MoveList game={game} view={view} tree={tree} onGo={goTo} />
      <div class="actions">
        {editor && <Button icon="edit" label={t(editor.label)} onClick={() => editor.start(view)} />}
        {!view.over && <Button icon="chart" label={t('review')} onClick={review} />}
        {tree.line > 0 && <Button icon="trash" label={t('analysis.prune')} onClick={prune} />}
      </div>
      <game.ScoreSheet {...seating} />
    </Screen>
  );
}
