import type { JSX } from 'preact';
import type { Review, View } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { PlayerMark } from '../game/players';
import { isNoticeable, lossWords } from '../game/values';
import { t } from '../i18n';
import { Button, Card } from '../ui/controls';
import { GradeSign } from './comment';

interface TurningPointsProps {
  view: View;
  review: Review;
  /** The index of the move that is shown. */
  ply: number;
  onGo(ply: number): void;
  onRetry(ply: number): void;
}

export function TurningPoints({ view, review, ply, onGo, onRetry }: TurningPointsProps): JSX.Element {
  const { MoveLabel } = gameOf(view);
  return (
    <Card title={t('review.turningPoints')}>
      {review.turning_points.length === 0 && <p class="faint">{t('review.noTurningPoints')}</p>}
      {review.moves.map(
        (move, index) =>
          review.turning_points.includes(index) && (
            <div key={index} class="turning">
              <button type="button" aria-current={index === ply} onClick={() => onGo(index)}>
                <small>{index + 1}</small>
                <PlayerMark player={move.player} />
                <MoveLabel move={move} view={view} />
                <GradeSign grade={move.grade} />
                <small>{move.changes_result ? t('review.decisive') : isNoticeable(move.loss) && lossWords(move)}</small>
              </button>
              <Button look="bare" icon="play" label={t('review.retryHere')} onClick={() => onRetry(index)} />
            </div>
          ),
      )}
    </Card>
  );
}
