import { createContext, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { type MessageKey, t } from '../../../i18n';
import { Button, Dialog, FileButton } from '../../../ui/controls';

const IMAGES = 'image/*';

/** The words that say who gets to see a photo. */
export const PhotoPrivacy = createContext<MessageKey>('photo.private');

/** Some phones offer no files once an input asks for the camera, so there are two. */
export function PhotoButtons({ again, onFile }: { again?: boolean; onFile(file: File): void }): JSX.Element {
  return (
    <div class="photo-buttons">
      <div class="actions">
        <FileButton
          label={t(again ? 'photo.again' : 'photo.take')}
          look="primary"
          accept={IMAGES}
          camera
          onFile={onFile}
        />
        <FileButton label={t('photo.choose')} accept={IMAGES} onFile={onFile} />
      </div>
      <small>{t(useContext(PhotoPrivacy))}</small>
    </div>
  );
}

/** An empty board offers a photo by itself. This is the way to one at any other time. */
export function PhotoTool({ name, onFile }: { name?: string; onFile: ((file: File) => void) | false }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="tool" icon="camera" label={t('photo')} onClick={onFile && (() => setOpen(true))} />
      {open && onFile && (
        <Dialog title={t('photo.of', { name })} onClose={() => setOpen(false)}>
          <p>{t('photo.help')}</p>
          <PhotoButtons onFile={onFile} />
        </Dialog>
      )}
    </>
  );
}
