import type { JSX } from 'preact';
import type { AdviceState } from '../engine/hooks';
import type { Move, RatedMove, View } from '../engine/protocol';
import { formatNumber, t } from '../i18n';
import { Problem } from '../ui/controls';
import { gameOf } from './adapter';
import { ReasonText } from './reason';
import { behindText, valueText } from './values';

interface AdviceListProps {
  view: View;
  state: AdviceState;
  rows: number;
  chosen?: Move;
  onChoose(move: RatedMove): void;
  /** Whether the reason stands elsewhere on the screen. */
  terse?: boolean;
}

/** The best that can be done with each first choice of a turn. */
function Pairs({ view, state, chosen, onChoose }: AdviceListProps): JSX.Element | null {
  const { MoveLabel } = gameOf(view);
  const pairs = state.advice?.pairs ?? [];
  if (pairs.length === 0) return null;
  return (
    <>
      <h3>{t('advice.pairs')}</h3>
      <div class="pairs">
        {pairs.map((rated, index) => (
          <button key={index} type="button" aria-current={rated.move === chosen?.move} onClick={() => onChoose(rated)}>
            <MoveLabel move={rated} view={view} />
            <strong>{index === 0 && !rated.loss ? t('advice.top') : behindText(rated)}</strong>
          </button>
        ))}
      </div>
      <h3>{t('advice.all')}</h3>
    </>
  );
}

/** The best moves with their values. It keeps its height while a search starts, so that nothing below it jumps. */
export function AdviceList(props: AdviceListProps): JSX.Element {
  const { view, state, rows, chosen, onChoose, terse } = props;
  const { advice, thinking, error } = state;
  if (error) return <Problem>{error}</Problem>;
  const game = gameOf(view);
  const words = game.chanceWords(view);
  const moves = advice?.moves.slice(0, rows) ?? [];
  // A proved margin says who wins, so it is its kind that is worth telling.
  const chanceOf = ({ win, kind }: RatedMove): number | undefined =>
    game.valueIsLead && kind !== 'estimate' ? undefined : win;
  const lead = [...moves, ...(advice?.pairs ?? [])].find(({ move }) => move === chosen?.move) ?? moves[0];
  return (
    <div class="advice" aria-busy={thinking}>
      <Pairs {...props} />
      <ol style={{ minHeight: `${rows * 44}px` }}>
        {moves.map((rated, index) => (
          <li key={index}>
            <button type="button" aria-current={rated.move === chosen?.move} onClick={() => onChoose(rated)}>
              <span class="rank">{index + 1}</span>
              <game.MoveLabel move={rated} view={view} />
              <small>
                {chanceOf(rated) === undefined
                  ? t(`kind.${rated.kind}`)
                  : t(words.chance, { percent: formatNumber(100 * (chanceOf(rated) ?? 0)) })}
              </small>
              <span class={`value ${rated.kind}`}>{valueText(rated, game.valueIsLead)}</span>
            </button>
          </li>
        ))}
      </ol>
      {!terse && <ReasonText view={view} reason={lead} />}
      <p class={`faint${thinking ? ' thinking' : ''}`}>
        {lead && t(lead.kind === 'immediate' ? game.words.immediateValues : game.words.values)}{' '}
        {lead && chanceOf(lead) !== undefined && `${t(words.order)} `}
        {lead?.uncertainty ? t('advice.error', { error: formatNumber(lead.uncertainty, 2) }) : ''}{' '}
        {advice
          ? t('advice.work', { positions: formatNumber(advice.examined), seconds: formatNumber(advice.seconds, 2) })
          : thinking && t('thinking')}
      </p>
    </div>
  );
}
