import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openText } from '../game/start';
import { t } from '../i18n';
import { type Linked, readLink } from '../storage/links';
import { useTask } from '../task';
import { Button, Problem } from '../ui/controls';
import { Waiting } from '../ui/screen';

/** Opens the position that a link carries, in place of the link. */
export function Link({ parts }: { parts: string[] }): JSX.Element {
  const [error, setError] = useState<string>();
  const [remains, setRemains] = useState<Linked>();
  const follow = ({ text, destination }: Linked): Promise<void> => openText(text, destination, true);
  useTask(parts.join('/'), (signal) => {
    readLink(parts)
      .then((linked) => (signal.aborted || linked.cut ? setRemains(linked) : follow(linked)))
      .catch((failure: Error) => setError(`${t('error.link')} ${failure.message}`));
  });
  if (!remains) return <Waiting error={error} />;
  const openPart = (): void => void follow(remains).catch(() => setError(t('link.noPart')));
  return (
    <div class="page stack">
      <Problem>{t('link.cut')}</Problem>
      {error ? <p role="status">{error}</p> : remains.text && <Button label={t('link.openPart')} onClick={openPart} />}
    </div>
  );
}
