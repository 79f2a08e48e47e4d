import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { useBackStep } from '../../../ui/back-step';
import { announce } from '../../../ui/notice';

interface Taking {
  /** `key` tells one photo from the next. */
  photo?: { file: File; key: number };
  takePhoto(file: File): void;
  dropPhoto(): void;
}

/** The photo that covers a screen, until it is used or Back drops it. */
export function usePhoto(): Taking {
  const [photo, setPhoto] = useState<Taking['photo']>();
  const dropPhoto = (): void => setPhoto(undefined);
  useBackStep(!!photo, dropPhoto, () => announce(t('photo.gone')));
  return { photo, takePhoto: (file) => setPhoto({ file, key: Date.now() }), dropPhoto };
}
