import type { JSX } from 'preact';
import type { AdviceState } from '../engine/hooks';
import type { RatedMove, View } from '../engine/protocol';
import { t } from '../i18n';
import { Button } from '../ui/controls';
import { SteadyText } from '../ui/steady';
import { gameOf } from './adapter';
import type { Continuation } from './continuation';
import { type Question, toldOf } from './question';
import { ReasonText } from './reason';
import { isNoticeable, lossWords, valueText } from './values';

interface VerdictProps {
  view: View;
  state: AdviceState;
  question: Question;
  continuation: Continuation;
  /** The heading over the first of the advised moves. */
  title: string;
  onPlay?(move: string): void;
}

function standingWords({ loss = 0, kind, close }: RatedMove): string {
  if (close) return t('ask.close');
  return isNoticeable(loss) ? lossWords({ loss, kind }) : t('ask.level');
}

const Valued = ({ view, rated }: { view: View; rated: RatedMove }): JSX.Element => {
  const game = gameOf(view);
  return (
    <>
      <game.MoveLabel move={rated} view={view} />
      <span class={`value ${rated.kind}`}>{valueText(rated, game.valueIsLead)}</span>
    </>
  );
};

/** The answer that comes before the list of moves: one move with its reason, beside the best if it was asked about. */
export function Verdict({ view, state, question, continuation, title, onPlay }: VerdictProps): JSX.Element {
  const { advice, thinking } = state;
  const { choice, picking } = question;
  const { confirmsMoves } = gameOf(view);
  const [best, asked] = [advice?.moves[0], advice?.asked?.[0]];
  const told = toldOf(advice, choice);
  const compared = [best?.move, asked?.move].includes(told?.move);
  const rivals = compared && best && asked && asked.move !== best.move ? { best, asked } : undefined;
  const heading = (): string => {
    if (rivals) return `${t('ask.yours')}: ${standingWords(rivals.asked)}`;
    if (asked && told?.move === asked.move) return t('ask.isBest');
    return told?.move === best?.move || !best ? title : t('advice.other');
  };
  return (
    <section class="card words verdict" aria-label={t('advice.why')}>
      <div class="row headline">
        <h2 class={thinking && !told ? 'thinking' : undefined} aria-live="polite">
          {heading()}
        </h2>
        {told && !rivals && <Valued view={view} rated={told} />}
      </div>
      {rivals && (
        <div class="row versus">
          {(['asked', 'best'] as const).map((side) => (
            <button
              key={side}
              type="button"
              aria-pressed={rivals[side].move === told?.move}
              onClick={() => choice.choose(rivals[side])}
            >
              <small>{t(side === 'best' ? 'advice.best' : 'ask.yours')}</small>
              <Valued view={view} rated={rivals[side]} />
            </button>
          ))}
          {confirmsMoves && <Button look="bare" icon="close" label={t('ask.dismiss')} onClick={question.dismiss} />}
        </div>
      )}
      {!confirmsMoves && (
        <div class="actions">
          <Button label={t('ask.pick')} pressed={picking} onClick={question.togglePicking} />
          {continuation.button}
          {picking && asked && <Button label={t('ask.play')} onClick={onPlay && told && (() => onPlay(told.move))} />}
        </div>
      )}
      <SteadyText busy={thinking}>
        {picking && !question.moves ? <p class="reason">{t('ask.help')}</p> : <ReasonText view={view} reason={told} />}
      </SteadyText>
      {confirmsMoves && continuation.button}
      {confirmsMoves && !question.moves && <p class="faint">{t('ask.setUp')}</p>}
    </section>
  );
}
