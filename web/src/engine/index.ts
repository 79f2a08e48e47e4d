import { transport } from '#platform';
import { server } from '../storage/local';
import { Engine } from './client';

/** The build chooses the platform: the command's server, or the site's workers. */
export const engine = new Engine(transport, () => server.isGuest);
