// Playing together on the static site, which has no rooms. ../rooms/index.ts is the other `#together`.

import type { JSX } from 'preact';
import { t } from '../i18n';
import { Waiting } from '../ui/screen';

export const Room = (): JSX.Element => <Waiting error={t('room.noServer')} />;
export { NewCorrespondence as PlayFriend } from '../correspondence/setup';
export const RoomList = (): null => null;
