import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openText } from '../game/start';
import { t } from '../i18n';
import { type Destination, LINK_VERSION, textOfLink } from '../storage/files';
import { useTask } from '../task';
import { Waiting } from '../ui/screen';

const DESTINATIONS: Destination[] = ['analysis', 'table', 'sheet'];

/** Opens the position that a link carries, in place of the link. */
export function Link({ parts: [version, destination, packed = ''] }: { parts: string[] }): JSX.Element {
  const [error, setError] = useState<string>();
  useTask(packed, () => {
    const follow = async (): Promise<void> => {
      if (version !== LINK_VERSION) throw new Error(t('error.laterLink'));
      await openText(
        textOfLink(packed),
        DESTINATIONS.find((known) => known === destination),
        true,
      );
    };
    follow().catch((failure: Error) => setError(`${t('error.link')} ${failure.message}`));
  });
  return <Waiting error={error} />;
}
