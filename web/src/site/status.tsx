import type { JSX } from 'preact';
import { formatNumber, t, tOr } from '../i18n';
import { useObserved } from '../observable';
import { unsaved } from '../storage/local';
import { Button } from '../ui/controls';
import { announce } from '../ui/notice';
import { awaited, downloads, type Progress } from './files';
import { maintain, readiness, review } from './offline';

const ICONS = { fetching: 'download', ready: 'check', unavailable: 'warning' } as const;

function progressWords({ received, size, trouble }: Progress): string {
  if (trouble === 'host' && readiness.value === 'outdated') return t('site.gone');
  if (trouble) return t(`site.trouble.${trouble}`);
  const digits = size < 1e6 ? 2 : 1;
  return t('site.progress', { received: formatNumber(received / 1e6, digits), size: formatNumber(size / 1e6, digits) });
}

/** It takes the place of the site's name, so that the board does not move under a finger. */
function AwaitedFile({ name, progress }: { name: string; progress: Progress }): JSX.Element {
  const title = tOr(`site.file.${name}`, t('site.file'));
  return (
    <div class="awaited">
      <strong role="status">{title}</strong>
      <span>{progressWords(progress)}</span>
      <progress aria-label={title} value={progress.received} max={progress.size} />
    </div>
  );
}

async function tellReadiness(): Promise<void> {
  await review();
  if (readiness.value !== 'outdated') announce(t(`site.${readiness.value}`));
  await maintain();
}

/** Loading the page again would lose what could not be saved. */
function update(): void {
  if (unsaved.value.length > 0) announce(t('site.unsaved'));
  else location.reload();
}

/** Says what the page is waiting for, or else whether the site works offline. It also offers an update. */
export function PlatformStatus(): JSX.Element {
  const state = useObserved(readiness);
  const underWay = useObserved(downloads);
  const name = useObserved(awaited).find((file) => underWay[file]);
  const progress = name && underWay[name];
  return (
    <>
      {progress && <AwaitedFile name={name} progress={progress} />}
      {state === 'outdated' ? (
        <Button look="primary" label={t('site.update')} onClick={update} />
      ) : (
        !progress && <Button look="bare" icon={ICONS[state]} label={t(`site.${state}`)} onClick={tellReadiness} />
      )}
    </>
  );
}
