import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import symbols from '../../../libs/cascadia/display/symbols.svg?raw';
import type { CascadiaView, Hex, Pair, Pieces, Settings } from '../engine/protocol';
import { type AnalysisOptions, type GameAdapter, type Seating, WINNING_WORDS } from '../game/adapter';
import { open } from '../game/start';
import { t } from '../i18n';
import { MiniBoard } from './art';
import './board.css';
import { Cards } from './cards';
import './dock.css';
import { offersOf } from './draft';
import { entryItems, entryTools } from './entry/tools';
import { FaceUpCards } from './face-up';
import { Goals, scenarioWords } from './goals';
import { MoveLabel, moveWords } from './labels';
import { GameNotes } from './notes';
import { totalsWords } from './result';
import { RulesFields, settingsWords } from './rules';
import { chosenSettings, FIRST_CARDS, hasLandmarks, SECRET } from './settings';
import { SharedSheet } from './shared-sheet/screen';
import { ScoreSheet } from './sheet';
import { stepWords } from './steps';
import { CascadiaTable } from './table';

declare module '../i18n/catalogue' {
  interface MessageFiles {
    cascadiaShared: typeof import('../../../messages/en/cascadia.json');
    cascadia: typeof import('../../../messages/en/page/cascadia.json');
    cascadiaCards: typeof import('../../../messages/en/page/cascadia-cards.json');
    cascadiaLandmarks: typeof import('../../../messages/en/page/cascadia-landmarks.json');
    cascadiaPhoto: typeof import('../../../messages/en/page/cascadia-photo.json');
    cascadiaTable: typeof import('../../../messages/en/page/cascadia-table.json');
  }
}

const PICTURE: (Hex & Pieces)[] = [
  { q: 0, r: 0, tile: 'm\\f(BE)', token: 'B' },
  { q: 1, r: 0, tile: 'f(E)', token: 'E' },
  { q: 2, r: 0, tile: 'f/r(BS)' },
  { q: 3, r: 0, tile: 'r(S)', token: 'S' },
  { q: -1, r: 1, tile: 'm(H)', token: 'H' },
  { q: 0, r: 1, tile: 'm|p(HF)' },
  { q: 1, r: 1, tile: 'p(F)', token: 'F' },
  { q: 2, r: 1, tile: 'p|r(BSF)', token: 'S' },
  { q: 3, r: 1, tile: 'r/w(SH)' },
];

function AllBoards({ view, names, shown, onShow }: Seating<CascadiaView>): JSX.Element | null {
  if (view.players === 1 || view.over) return null;
  return (
    <div class={`boards card of${view.players}`}>
      {view.boards.map(({ tiles }, seat) => (
        <button key={seat} type="button" aria-pressed={seat + 1 === shown} onClick={() => onShow(seat + 1)}>
          <MiniBoard tiles={tiles} />
          <span>{t('board.of', { name: names[seat] })}</span>
        </button>
      ))}
    </div>
  );
}

/** What lies in the middle of the table, beside the market. */
const Centre = ({ view }: { view: CascadiaView }): JSX.Element => (
  <>
    {hasLandmarks(view.settings) && !view.over && <FaceUpCards cards={view.available ?? []} />}
    <GameNotes {...view} />
  </>
);

/** Cards that were never shown cannot be chosen again, so they are drawn anew. */
const rematchSettings = (settings: Settings): Settings =>
  chosenSettings(settings.cards?.includes(SECRET) ? { ...settings, cards: 'random' } : settings);

/** Once the user has taken a pair from the market, the advice is that pair's heat map. */
function useCascadiaAnalysis(): AnalysisOptions<CascadiaView> {
  const [pair, setPair] = useState<Pair>();
  return {
    request: pair && (({ position, bot, time }) => ({ command: 'heat', position, bot, time, ...pair })),
    adviceTitle: pair && t('analysis.heat'),
    valuesOnly: !!pair,
    adviceHelp: ({ legal }) => (pair ? undefined : t(legal ? 'analysis.heatHelp' : 'analysis.unplayable')),
    board: (props) => <CascadiaTable {...props} heatMap={!!pair} onPair={setPair} />,
    panel: ({ view }) => <Centre view={view} />,
  };
}

export const cascadia: GameAdapter<CascadiaView> = {
  name: 'cascadia',
  words: {
    title: 'game.cascadia',
    values: 'advice.cascadia',
    immediateValues: 'advice.cascadia.now',
    graph: 'review.graph.cascadia',
    replay: 'play.again.cascadia',
    sharing: 'share.running.cascadia',
    settings: 'setup.rules',
    tools: 'home.realTable',
    linkSecrets: 'byLink.secrets.cascadia',
    keys: 'keys.cascadia',
    credit: 'home.unofficial',
  },
  Picture: () => <MiniBoard tiles={PICTURE} />,
  Board: CascadiaTable,
  defaultSettings: { cards: FIRST_CARDS },
  SettingsFields: (props) => <RulesFields {...props} use="play" />,
  settingsWords,
  variantOf: ({ cards = '' }) => cards,
  publicText: ({ position, settings: { cards } }) =>
    cards?.includes(SECRET) ? position.replace(/^cards: .*/m, `cards: ${cards}`) : position,
  rematchSettings,
  shape: 'tall',
  boardPerPlayer: true,
  symbols,
  movesHaveParts: true,
  MoveLabel,
  moveWords,
  moveSentence: (move, view) => stepWords(view, move),
  confirmsMoves: true,
  chanceWords: ({ settings, players }) =>
    settings.scenario && players === 1 ? { chance: 'advice.pass', order: 'advice.byPass' } : WINNING_WORDS,
  anytimeSearch: true,
  ScoreSheet: ({ view, names }) => <ScoreSheet {...view} names={names} />,
  Cards,
  Goals,
  totalsWords,
  verdictWords: scenarioWords,
  PlayPanel: (seating) => (
    <>
      <Centre view={seating.view} />
      <AllBoards {...seating} />
    </>
  ),
  useAnalysis: useCascadiaAnalysis,
  givenName: ({ boards }, player) => boards[player - 1]?.name,
  hasScore: ({ boards }, player) => !boards[player - 1]?.corridors,
  isPlayable: ({ legal }) => !!legal,
  withoutDraws: (view) => ({ ...view, market: [] }),
  botPaceMs: () => 1500,
  editor: { label: 'analysis.edit', start: (view) => open(view, 'table') },
  // The site has no rooms, and so its build leaves this out.
  SharedSheet: import.meta.env.MODE === 'site' ? undefined : SharedSheet,
  itemTypes: [entryItems],
  tools: entryTools,
  toolFor: (view) => (view.history.length > 0 ? undefined : offersOf(view).length > 0 ? 'table' : 'sheet'),
};
