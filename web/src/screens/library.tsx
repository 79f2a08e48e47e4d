import { RoomList } from '#together';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Open } from '../game/open';
import { SavedList, useSaved } from '../game/saved';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { backupText, importBackup } from '../storage/backup';
import { download } from '../storage/files';
import { server } from '../storage/local';
import { Button, Card, FileButton, Problem } from '../ui/controls';
import { Page } from '../ui/screen';

function Backup(): JSX.Element {
  const [outcome, setOutcome] = useState<number | Error>();
  const served = useObserved(server.state) !== 'none';
  return (
    <Card title={t('backup')}>
      <p class="faint">{t(served ? 'library.served' : 'library.help')}</p>
      <Button
        icon="download"
        label={t('backup.save')}
        onClick={() => download('kibitzer-backup', backupText(), 'json')}
      />
      <FileButton label={t('backup.import')} onFile={(file) => importBackup(file).then(setOutcome, setOutcome)} />
      {outcome instanceof Error && <Problem>{outcome.message}</Problem>}
      {typeof outcome === 'number' && <p role="status">{t('backup.imported', { count: outcome })}</p>}
    </Card>
  );
}

export function Library(): JSX.Element {
  const saved = useSaved();
  return (
    <Page title={t('library')}>
      <Open look="plain" />
      <RoomList />
      {saved.length > 0 && <SavedList saved={saved} />}
      <Backup />
    </Page>
  );
}
