import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameOf } from '../game/adapter';
import { t } from '../i18n';
import { updateItem } from '../storage/items';
import { linkReach } from '../storage/links';
import { useTask } from '../task';
import { Button, Dialog } from '../ui/controls';
import { Copyable } from '../ui/copyable';
import { showError } from '../ui/notice';
import { type CorrespondenceItem, shownNames } from './item';
import { linkOf } from './letter';

function useLink(item: CorrespondenceItem, wanted: boolean): string | undefined {
  const { text } = item;
  const [made, setMade] = useState<{ text: string; link: string }>();
  useTask(wanted ? text : undefined, (signal) => {
    linkOf(item).then((link) => {
      if (signal.aborted) return;
      setMade({ text, link });
      if (item.unsent) updateItem(item, (now) => (now.text === text ? { unsent: false } : {}));
    }, showError);
  });
  return wanted && made?.text === text ? made.link : undefined;
}

interface SendProps {
  item: CorrespondenceItem;
  /** False while a stand-in has still to move. */
  ready: boolean;
  onClose(): void;
}

/** The link to the game as it stands, and the ways to pass it on. */
export function SendDialog({ item, ready, onClose }: SendProps): JSX.Element {
  const link = useLink(item, ready);
  const { over, turn } = item.summary;
  const values = { name: shownNames(item)[turn - 1], game: t(gameOf(item).words.title) };
  const reach = linkReach();
  const share = (): void =>
    void navigator
      .share({ text: t(over ? 'byLink.message.over' : 'byLink.message', values), url: link })
      .catch((error: Error) => error.name === 'AbortError' || showError(error));
  return (
    <Dialog title={t(over ? 'byLink.sendResult' : 'byLink')} onClose={onClose}>
      {link ? (
        <>
          <p>
            {t(over ? 'byLink.send.over' : 'byLink.send.to', values)}
            {!over && item.names.length > 2 && ` ${t('byLink.send.group')}`}
          </p>
          {'share' in navigator && <Button look="primary" icon="share" label={t('byLink.send.app')} onClick={share} />}
          <Copyable label={t('share.link')} text={link} rows={2} />
          {reach !== 'anybody' && (
            <p class="faint">{t(reach === 'network' ? 'share.reach.network' : 'byLink.reach.computer')}</p>
          )}
        </>
      ) : (
        <p class="thinking" role="status">
          {ready ? t('thinking') : t('play.thinking', { name: t('player.standIn') })}
        </p>
      )}
    </Dialog>
  );
}
