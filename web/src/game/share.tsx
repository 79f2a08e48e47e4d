import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { download } from '../storage/files';
import { type Destination, linkReach, linkTo } from '../storage/links';
import { useTask } from '../task';
import { Button, Dialog } from '../ui/controls';
import { Copyable } from '../ui/copyable';
import type { Export } from './adapter';

function ShareLink({ destination, text }: { destination: Destination; text: string }): JSX.Element | null {
  const [made, setMade] = useState<{ text: string; link: string }>();
  useTask(text, (signal) => void linkTo(destination, text).then((link) => signal.aborted || setMade({ text, link })));
  return made?.text === text ? <Copyable label={t('share.link')} text={made.link} rows={2} /> : null;
}

interface ShareProps {
  name: string;
  destination: Destination;
  /** The game file, if there is one yet. */
  text: string | undefined;
  /** What the file has or leaves out. */
  note?: string;
  exports?: Export[];
}

/** The link comes first where anybody can open it, and there is none where nobody else could. */
export function Share({ name, destination, text, note, exports = [] }: ShareProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const reach = linkReach();
  const reachWords = <p class="faint">{t(`share.reach.${reach}`)}</p>;
  return (
    <>
      <Button look="tool" icon="share" label={t('share')} onClick={!!text && (() => setOpen(true))} />
      {open && text && (
        <Dialog title={t('share')} onClose={() => setOpen(false)}>
          {note && <p>{note}</p>}
          {reach === 'anybody' && reachWords}
          {reach === 'anybody' && <ShareLink destination={destination} text={text} />}
          <Button look="primary" icon="download" label={t('share.download')} onClick={() => download(name, text)} />
          <Copyable label={t('share.text')} text={text} rows={5} />
          {exports.map((other) => (
            <Copyable key={other.label} {...other} rows={2} />
          ))}
          {reach !== 'anybody' && reachWords}
          {reach === 'network' && <ShareLink destination={destination} text={text} />}
        </Dialog>
      )}
    </>
  );
}
