import { useState } from 'preact/hooks';
import type { DotsView } from '../engine/protocol';
import type { AnalysisOptions } from '../game/adapter';
import { t } from '../i18n';
import { DotsBoard } from './board';

function chainWords({ chains, control }: DotsView, names: string[]): string {
  const count = (kind: string): number => chains.filter((chain) => chain.kind === kind).length;
  const counts = t('chains.count', { long: count('long'), loops: count('loop'), short: count('short') });
  if (!control) return counts;
  return `${counts} ${t(control.settled ? 'chains.control' : 'chains.likely', { name: names[control.player - 1] })}`;
}

/** Every line has its value on the board, and the chains can be shown. */
export function useDotsAnalysis(): AnalysisOptions<DotsView> {
  const [chains, setChains] = useState(true);
  return {
    request: (question) => ({ command: 'advise', ...question, top: undefined, all: true }),
    playsAdvice: true,
    board: (props) => <DotsBoard {...props} chains={chains} />,
    panel: ({ view, names }) => (
      <section class="card">
        <label class="check">
          <input type="checkbox" checked={chains} onChange={() => setChains(!chains)} />
          {t('chains')}
        </label>
        {chains && <p>{chainWords(view, names)}</p>}
      </section>
    ),
  };
}
