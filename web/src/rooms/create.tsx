import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { go } from '../router';
import { linkReach } from '../storage/links';
import { server } from '../storage/local';
import { useTask } from '../task';
import { Button, Problem } from '../ui/controls';
import { ignoreSecondTap } from '../ui/second-tap';
import { type RoomKeys, useConnection } from './connection';
import { newSecret } from './keys';
import { LinkState } from './link-state';

/** False for a guest under `--lan`. A public server is reached over HTTPS, or on its own computer. */
export const mayMakeRoom = (): boolean =>
  !server.isGuest || location.protocol !== 'http:' || linkReach() === 'computer';

interface CreatingProps {
  code: string;
  setup: RoomKeys<'create'>;
  onRefused(message: string): void;
}

function Creating({ code, setup, onRefused }: CreatingProps): JSX.Element {
  const connection = useConnection(code, setup);
  const made = useObserved(connection.link) === 'online';
  const refusal = useObserved(connection.refusal)?.message;
  useTask(made ? code : undefined, () => go(['room', code], { replace: true }));
  useTask(refusal, () => refusal && onRefused(refusal));
  return <LinkState connection={connection} />;
}

/** Makes a room, once however often it is tapped, and goes there. */
export function CreateButton({ label, setup }: { label?: string; setup: RoomKeys<'create'> }): JSX.Element {
  const [{ code, refusal }, setAttempt] = useState<{ code?: string; refusal?: string }>({});
  const create = (): void => {
    ignoreSecondTap();
    setAttempt({ code: newSecret() });
  };
  return (
    <>
      {refusal && <Problem>{refusal}</Problem>}
      {code && <Creating code={code} setup={setup} onRefused={(message) => setAttempt({ refusal: message })} />}
      <Button look="primary" icon="people" label={label ?? t('room.create')} onClick={!code && create} />
    </>
  );
}
