import type { ComponentChildren, JSX } from 'preact';
import type { Grade } from '../engine/protocol';
import { capitalised, t } from '../i18n';

export const FAULTS = ['inaccuracy', 'mistake', 'blunder'] as const;
const SIGNS: Partial<Record<Grade, string>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

export const isFault = (grade: Grade): boolean => grade in SIGNS;

export const gradeName = (grade: Grade): string => capitalised(t(`grade.${grade}`));

/** The chess player's sign for a fault; nothing for any other move. */
export const GradeSign = ({ grade }: { grade: Grade }): JSX.Element | null =>
  isFault(grade) ? (
    <span class={`sign ${grade}`} role="img" aria-label={gradeName(grade)}>
      {SIGNS[grade]}
    </span>
  ) : null;

interface CoachCommentProps {
  tone?: Grade;
  title: ComponentChildren;
  text?: string;
  children?: ComponentChildren;
}

/** What the coach says. */
export const CoachComment = ({ tone, title, text, children }: CoachCommentProps): JSX.Element => (
  <section class={`card words ${tone ?? ''}`}>
    <div role="status">
      <h2>{title}</h2>
      {text && <p>{text}</p>}
    </div>
    {children}
  </section>
);
