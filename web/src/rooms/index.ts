// Playing together under `kibitzer serve`, which the build imports as `#together`. ../site/together.tsx is the other.

import './rooms.css';

export { RoomList } from './list';
export { Room } from './room';
export { PlayFriend } from './setup';
