import type { JSX } from 'preact';
import symbols from '../../../libs/dots/display/symbols.svg?raw';
import type { DotsView } from '../engine/protocol';
import type { GameAdapter } from '../game/adapter';
import { t } from '../i18n';
import { useDotsAnalysis } from './analysis';
import { DotsBoard } from './board';
import './board.css';
import { DotsDrawing } from './drawing';
import { editorItems, startEditing } from './editor';
import { moversOf } from './movers';
import { hasNotations, inShownNotation, LineLabel, NotationField, notationOf, shownLine } from './notation';
import { lineSentence } from './sentence';
import { BoardFields, boardWords } from './settings';

declare module '../i18n/catalogue' {
  interface MessageFiles {
    dots: typeof import('../../../messages/en/page/dots.json');
  }
}

const LINES = 'a1-b1 a1-a2 a2-b2 b1-b2 c1-d1 b2-b3 d2-d3 d2-e2 e2-e3 d3-e3 a3-b3 b1-c1 c2-c3'.split(' ');
const BOXES = [
  { box: 'a1', player: 2 },
  { box: 'd2', player: 1 },
];

const Picture = (): JSX.Element => (
  <svg class="mini" viewBox="-16 -16 432 232" aria-hidden="true">
    <DotsDrawing
      grid={{ rows: 2, columns: 4 }}
      drawn={new Map(LINES.map((line, index) => [line, 1 + (index % 2)]))}
      boxes={BOXES}
    />
  </svg>
);

export const dots: GameAdapter<DotsView> = {
  name: 'dots',
  words: {
    title: 'game.dots',
    values: 'advice.dots',
    immediateValues: 'advice.dots.now',
    graph: 'review.graph.dots',
    replay: 'play.again.dots',
    sharing: 'share.running.dots',
    settings: 'setup.size',
  },
  Picture,
  symbols,
  Board: DotsBoard,
  defaultSettings: { size: '5x5' },
  SettingsFields: BoardFields,
  settingsWords: boardWords,
  variantOf: ({ size = '' }) => size,
  valueIsLead: true,
  MoveLabel: LineLabel,
  moveWords: ({ move }, view) => shownLine(move, view, notationOf(view)),
  moveSentence: lineSentence,
  reasonWords: inShownNotation,
  PlayPanel: ({ begun, view }) =>
    (!begun || hasNotations(view)) && (
      <section class="card">
        {!begun && <p class="faint">{t('dots.rules')}</p>}
        <NotationField view={view} />
      </section>
    ),
  exportsOf: ({ golem_record: text }) => (text ? [{ label: t('share.golem'), text }] : []),
  openingNote: ({ score }) => score.warnings.join(' ') || undefined,
  useAnalysis: useDotsAnalysis,
  givenName: ({ score }, player) => score.players[player - 1]?.name,
  moverAfter: (view, pending) => moversOf(view, pending).at(-1),
  // A run of captures goes faster.
  botPaceMs: ({ history, turn }) => (history.at(-1)?.player === turn ? 200 : 380),
  example: 'game: dots\nsize: 3x3\nmoves: a1-b1 a1-a2',
  editor: { label: 'analysis.draw', start: startEditing },
  itemTypes: [editorItems],
};
