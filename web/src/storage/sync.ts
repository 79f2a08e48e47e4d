import { t } from '../i18n';
import { go, route } from '../router';
import { announce } from '../ui/notice';
import { browserKeys, browserText, onOtherTab, setBrowserText } from './browser';
import { follows, pack, unpack } from './envelope';
import { belongsOnServer, server, type ServerState, tellSavedElsewhere } from './local';
import { type Fork, merge } from './merge';
import { protectStorage } from './persist';

// Hands what this browser holds to `kibitzer serve`, and reads what other tabs and devices have handed to it.

const REQUEST_BYTES = 4_000_000;
const PATIENCE_MS = 20_000;
const RETRY_MS = 2000;

interface Entry {
  key: string;
  value: string;
  revision: number;
}

interface Answer {
  database: string;
  entries: Entry[];
  more: boolean;
}

let database = '';
let since = 0;
const revisions = new Map<string, number>();

function receive(answer: Answer): void {
  const touched = new Map<string, string | undefined>();
  if (answer.database !== database) {
    for (const [key, text] of server.texts) touched.set(key, text);
    server.texts.clear();
    revisions.clear();
    [database, since] = [answer.database, 0];
  }
  for (const { key, value, revision } of answer.entries) {
    if (!touched.has(key)) touched.set(key, server.texts.get(key));
    server.texts.set(key, value);
    revisions.set(key, revision);
    since = revision;
  }
  for (const [key, before] of touched) {
    if (browserText(key) === undefined && server.texts.get(key) !== before) tellSavedElsewhere(key);
  }
}

/** The page stays with its own version of a game, so that the board changes under nobody's hands. */
function onFork({ id, copy }: Fork): void {
  const [screen = '', shown] = route.value;
  if (shown === id) go([screen, copy], { replace: true });
  announce(t('library.forked'));
}

/** Settles the browser's entry against the server's, and leaves in the browser only what must still be sent. */
function reconcile(key: string): void {
  const ours = unpack(browserText(key));
  if (!ours) return;
  const theirs = unpack(server.texts.get(key));
  if (theirs && follows(theirs, ours)) {
    setBrowserText(key, undefined);
    if (!follows(ours, theirs)) tellSavedElsewhere(key);
  } else if (theirs ? !follows(ours, theirs) : ours.writes.length === 0) {
    setBrowserText(key, pack(merge(key, theirs?.value, ours.value, onFork), [ours, theirs]));
    tellSavedElsewhere(key);
  }
}

const unsentKeys = (): string[] => browserKeys().filter((key) => belongsOnServer(key) && unpack(browserText(key)));

/** As many as fit in one request. */
function nextChanges(): Entry[] {
  unsentKeys().forEach(reconcile);
  const changes: Entry[] = [];
  let room = REQUEST_BYTES;
  for (const key of unsentKeys()) {
    const change = { key, value: browserText(key) ?? '', revision: revisions.get(key) ?? 0 };
    const bytes = new Blob([JSON.stringify(change)]).size + 1;
    if (bytes > room) continue;
    room -= bytes;
    changes.push(change);
  }
  return changes;
}

async function exchange(): Promise<ServerState> {
  for (let changes = server.state.value === 'synced' ? nextChanges() : []; ;) {
    const response = await fetch('store', {
      method: 'POST',
      body: JSON.stringify({ database, since, changes }),
      // Under the page's own policy some browsers send `Origin: null`, which the server refuses.
      referrerPolicy: 'same-origin',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status === 204) return 'none';
    if (!response.ok) return response.status === 403 ? 'refused' : response.status === 503 ? 'away' : 'failing';
    const answer = (await response.json()) as Answer;
    receive(answer);
    // Neither taken nor overtaken: the database was put back to an earlier state, and must be read again.
    if (changes.length > 0 && answer.entries.length === 0) database = '';
    changes = answer.more ? [] : nextChanges();
    if (!answer.more && changes.length === 0) return unsentKeys().length === 0 ? 'synced' : 'failing';
  }
}

let running = false;
let wanted = false;
let retry: ReturnType<typeof setTimeout> | undefined;
let lastEnded = 0;

/** One exchange runs at a time, and another follows if this is called meanwhile. */
export function synchronise(): void {
  if (server.isGuest) return;
  wanted = running;
  if (running) return;
  running = true;
  clearTimeout(retry);
  void exchange()
    .catch((): ServerState => 'away')
    .then((state) => {
      running = false;
      lastEnded = performance.now();
      server.isGuest = state === 'none';
      if (server.isGuest) protectStorage();
      server.state.set(state);
      if (wanted) synchronise();
      else if (state !== 'synced' && !server.isGuest) retry = setTimeout(synchronise, RETRY_MS);
    });
}

export function startSync(): void {
  server.state.set('loading');
  server.onWrite = synchronise;
  onOtherTab((_key, _before, removed) => removed && synchronise());
  // A page looks for news only while it is used. One that followed a game unattended would answer for its bots too.
  for (const event of ['focus', 'visibilitychange', 'hashchange']) addEventListener(event, synchronise);
  for (const event of ['pointermove', 'pointerdown', 'keydown']) {
    addEventListener(event, () => !running && performance.now() - lastEnded > RETRY_MS && synchronise());
  }
  synchronise();
}
