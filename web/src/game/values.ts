import type { Loss, Move, RatedMove } from '../engine/protocol';
import { formatNumber, t } from '../i18n';

const SIGNS = { exact: '', immediate: '', estimate: '≈', at_least: '≥', at_most: '≤' };

/** What the reason of a move is about; by default, of the best. */
export const placesOf = (moves: RatedMove[] | undefined, chosen?: Move): string[] | undefined =>
  (moves?.find(({ move }) => move === chosen?.move) ?? moves?.[0])?.places;

/** A lead has a sign, and an estimated score always has a decimal. */
export function valueText({ value, kind }: RatedMove, isLead = false): string {
  const digits = Number.isInteger(value) && (isLead || kind !== 'estimate') ? 0 : 1;
  return SIGNS[kind] + formatNumber(value, digits, isLead);
}

/** On a board there is little room, and a dashed label marks an estimate. */
export const badgeText = (rated: RatedMove, isLead = false): string =>
  valueText(rated, isLead).replace(SIGNS.estimate, '');

export const valueWords = (rated: RatedMove, isLead = false): string =>
  `${valueText(rated, isLead)}, ${t(`kind.${rated.kind}`)}`;

/** Anything less would be shown as 0.0. */
export const isNoticeable = (points: number): boolean => Math.abs(points) >= 0.05;

export const lossWords = ({ loss, kind }: Loss): string =>
  t('review.loss', {
    loss: kind === 'exact' || kind === 'immediate' ? formatNumber(loss) : `≈${formatNumber(loss, 1)}`,
  });

/** How far a move is behind the best, in the few letters that fit on a piece. */
export const behindText = ({ loss = 0 }: RatedMove): string =>
  formatNumber(isNoticeable(loss) ? -loss : 0, Number.isInteger(loss) ? 0 : 1);
