import type { ComponentChildren, JSX } from 'preact';
import type { Explanation, JudgedMove, Move, View } from '../engine/protocol';
import { ReasonText } from '../game/reason';
import { isNoticeable, lossWords } from '../game/values';
import { t } from '../i18n';
import { Segments } from '../ui/controls';
import { SteadyText } from '../ui/steady';
import { gradeName } from './comment';
import { translated } from './review';

export type Side = 'played' | 'best';

/** The move that was played, or the better one if there is one, with its reason. */
export const toldMove = (judged: JudgedMove, side: Side): Move & Explanation =>
  translated(
    side === 'best' && judged.better ? { ...judged.better, move: judged.best, parts: judged.best_parts } : judged,
  );

interface JudgementProps {
  /** The position before the move. */
  view: View;
  /** Absent until the engine has come to it. */
  judged?: JudgedMove;
  side: Side;
  onSide(side: Side): void;
  /** Another button. */
  children: ComponentChildren;
}

/** What a review says of one move. */
export function Judgement({ view, judged, side, onSide, children }: JudgementProps): JSX.Element {
  const grade = side === 'best' && judged?.better ? 'best' : judged?.grade;
  const title = [
    t('review.move', { number: view.history.length + 1 }),
    grade ? gradeName(grade) : t('thinking'),
    judged && grade !== 'best' && isNoticeable(judged.loss) && lossWords(judged),
  ];
  return (
    <section class={`card words verdict ${grade ?? ''}`}>
      <h2 class={judged ? undefined : 'thinking'} aria-live="polite">
        {title.filter(Boolean).join(' · ')}
      </h2>
      <div class="row sides">
        {judged?.better && (
          <Segments
            label={t('review.show')}
            value={side}
            options={[
              ['played', t('review.played')],
              ['best', t('review.better')],
            ]}
            onChange={onSide}
          />
        )}
        {children}
      </div>
      <SteadyText>
        <ReasonText view={view} reason={judged && toldMove(judged, side)} />
      </SteadyText>
    </section>
  );
}
