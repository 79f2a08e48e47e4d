// The one place that names the games. The front page shows them in this order.

import { cascadia } from './cascadia/adapter';
import { dots } from './dots/adapter';
import { register } from './game/adapter';

[cascadia, dots].forEach(register);
