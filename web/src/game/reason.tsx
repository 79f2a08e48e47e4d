import type { JSX } from 'preact';
import type { Explanation, View } from '../engine/protocol';
import { formatNumber, t, tOr } from '../i18n';
import { gameOf } from './adapter';
import { isNoticeable } from './values';

/** So many sentences say what matters most. The rest are details. */
const LEADING_SENTENCES = 2;

const sentencesOf = (words: string): string[] => words.replace(/([.!?]) (?=\p{Lu})/gu, '$1\n').split('\n');

/** A move's lead over the one that it is compared with, by where the points come from. */
function GapBars({ gap }: Required<Pick<Explanation, 'gap'>>): JSX.Element | null {
  const sources = Object.entries(gap)
    .filter(([, points]) => isNoticeable(points))
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  // At least a point, or a trifle would fill its bar.
  const reach = Math.max(1, ...sources.map(([, points]) => Math.abs(points)));
  const digits = sources.every(([, points]) => Number.isInteger(points)) ? 0 : 1;
  if (sources.length === 0) return null;
  return (
    <table class="gap">
      <caption>{t('gap')}</caption>
      <tbody>
        {sources.map(([source, points]) => (
          <tr key={source}>
            <th scope="row">{tOr(`gap.${source}`, source)}</th>
            <td class="bar" aria-hidden="true">
              <i class={points < 0 ? 'less' : 'more'} style={{ width: `${(50 * Math.abs(points)) / reach}%` }} />
            </td>
            <td>{formatNumber(points, digits, true)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A reason, laid out to be read from the top for as long as one cares to. */
export function ReasonText({ view, reason }: { view: View; reason?: Explanation }): JSX.Element {
  const sentences = sentencesOf(gameOf(view).reasonWords(reason?.reason ?? '', view));
  return (
    <div class="reason">
      <p>{sentences.slice(0, LEADING_SENTENCES).join(' ')} </p>
      {reason?.gap && !reason.close && <GapBars gap={reason.gap} />}
      {sentences.slice(LEADING_SENTENCES).map((sentence, index) => (
        <p key={index} class="detail">
          {sentence}{' '}
        </p>
      ))}
    </div>
  );
}
