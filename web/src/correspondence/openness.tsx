import type { JSX } from 'preact';
import type { Game } from '../game/adapter';
import { t } from '../i18n';
import { Card } from '../ui/controls';

/** What a link cannot keep secret. Nothing for a game without secrets. */
export const Openness = ({ game: { words } }: { game: Game }): JSX.Element | null =>
  words.linkSecrets ? (
    <Card title={t('byLink.trust')}>
      <p>{t(words.linkSecrets)}</p>
    </Card>
  ) : null;
