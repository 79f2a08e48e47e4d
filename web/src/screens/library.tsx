import type { JSX } from 'preact';
import { Open } from '../game/open';
import { SavedList, useSaved } from '../game/saved';
import { t } from '../i18n';
import { Page } from '../ui/screen';

export function Library(): JSX.Element {
  const saved = useSaved();
  return (
    <Page title={t('library')}>
      <Open look="plain" />
      {saved.length > 0 && <SavedList saved={saved} />}
      <p class="faint">{t('library.help')}</p>
    </Page>
  );
}
