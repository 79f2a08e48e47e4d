import type { JSX } from 'preact';
import type { View } from '../engine/protocol';
import { namesOf } from '../game/result';
import { t } from '../i18n';
import { chooseSeat } from '../storage/progress';
import { Select } from '../ui/controls';
import { ownSeat, type Subject } from './subject';

/** Asks which player of a game the user was. */
export function SeatField({ label, subject, whole }: { label: string; subject: Subject; whole: View }): JSX.Element {
  const seat = ownSeat(subject, whole);
  return (
    <Select
      label={label}
      value={String(seat ?? '')}
      options={[
        ...(seat === undefined ? [['', t('seat.choose')] as const] : []),
        ...namesOf(whole, subject.seats, subject.names).map((name, index) => [String(index + 1), name] as const),
        ['0', t('seat.none')],
      ]}
      onChange={(chosen) => chooseSeat(subject.item.id, Number(chosen))}
    />
  );
}
