import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import noticesAddress from 'virtual:notices-address';
import { MiniBoard } from '../cascadia/art';
import { DotsDrawing } from '../dots/drawing';
import { useAbout } from '../engine/hooks';
import type { GameName, Hex, Pieces } from '../engine/protocol';
import { Open } from '../game/open';
import { botName, HUMAN } from '../game/players';
import { SavedList, useSaved } from '../game/saved';
import { startAnalysis, startEntry, startGame, usualSetup } from '../game/start';
import { t, tOr } from '../i18n';
import { go } from '../router';
import { Button } from '../ui/controls';
import { Icon, type IconName } from '../ui/icons';
import { useTitle } from '../ui/screen';

const RECENT = 3;

const TILES: (Hex & Pieces)[] = [
  { q: 0, r: 0, tile: 'm\\f(BE)', token: 'B' },
  { q: 1, r: 0, tile: 'f(E)', token: 'E' },
  { q: 2, r: 0, tile: 'f/r(BS)' },
  { q: 3, r: 0, tile: 'r(S)', token: 'S' },
  { q: -1, r: 1, tile: 'm(H)', token: 'H' },
  { q: 0, r: 1, tile: 'm|p(HF)' },
  { q: 1, r: 1, tile: 'p(F)', token: 'F' },
  { q: 2, r: 1, tile: 'p|r(BSF)', token: 'S' },
  { q: 3, r: 1, tile: 'r/w(SH)' },
];
const LINES = 'a1-b1 a1-a2 a2-b2 b1-b2 c1-d1 b2-b3 d2-d3 d2-e2 e2-e3 d3-e3 a3-b3 b1-c1 c2-c3'.split(' ');
const BOXES = [
  { box: 'a1', player: 2 },
  { box: 'd2', player: 1 },
];

interface GameCardProps {
  game: GameName;
  /** Whether it was asked to start something, and the engine is not there yet. */
  starting: boolean;
  onStart(game: GameName): void;
  children: ComponentChildren;
}

function GameCard({ game, starting, onStart, children }: GameCardProps): JSX.Element {
  const setup = usualSetup(game);
  const { size, cards, scenario } = setup.settings;
  const variant =
    size?.replace('x', '×') ??
    (scenario ? t('cards.scenario', { number: scenario }) : tOr(`cards.${cards}`, t('home.cards', { cards })));
  const seats = setup.seats.map((seat) =>
    seat === HUMAN ? t('setup.person') : t('setup.bot', { bot: botName(seat) }),
  );
  const starter = (start: typeof startGame) => (): void => {
    onStart(game);
    start(game, setup);
  };
  return (
    <section class="card game" aria-label={t(`game.${game}`)}>
      <div class="picture">{children}</div>
      <h2>{t(`game.${game}`)}</h2>
      <p class={starting ? 'faint thinking' : 'faint'} aria-live="polite">
        {starting ? t('site.starting') : [variant, ...seats].join(' · ')}
      </p>
      <div class="actions">
        <Button look="primary" icon="play" label={t('home.play')} onClick={starter(startGame)} />
        <Button label={t('home.setUp')} onClick={() => go(['new', game])} />
        <Button label={t('learn')} onClick={() => go(['learn', game])} />
        <Button label={t('analyse')} onClick={starter(startAnalysis)} />
      </div>
    </section>
  );
}

const Tool = ({ kind, icon }: { kind: 'table' | 'sheet'; icon: IconName }): JSX.Element => (
  <button type="button" class="card tool-card" onClick={() => startEntry(kind)}>
    <Icon name={icon} />
    <span>
      <strong>{t(kind)}</strong>
      <small>{t(`home.${kind}`)}</small>
    </span>
  </button>
);

export function Home(): JSX.Element {
  useTitle('Kibitzer');
  const saved = useSaved().slice(0, RECENT);
  const [started, setStarted] = useState<GameName>();
  const starting = useAbout() ? undefined : started;
  return (
    <div class="page wide stack">
      <h1>{t('home.title')}</h1>
      <div class="columns">
        <GameCard game="cascadia" starting={starting === 'cascadia'} onStart={setStarted}>
          <MiniBoard tiles={TILES} />
        </GameCard>
        <GameCard game="dots" starting={starting === 'dots'} onStart={setStarted}>
          <svg class="mini" viewBox="-16 -16 432 232" aria-hidden="true">
            <DotsDrawing
              grid={{ rows: 2, columns: 4 }}
              drawn={new Map(LINES.map((line, index) => [line, 1 + (index % 2)]))}
              boxes={BOXES}
            />
          </svg>
        </GameCard>
      </div>
      <h2>{t('home.realTable')}</h2>
      <div class="columns">
        <Tool kind="table" icon="hint" />
        <Tool kind="sheet" icon="list" />
      </div>
      {saved.length > 0 && <h2>{t('home.recent')}</h2>}
      {saved.length > 0 && <SavedList saved={saved} />}
      <Open look="plain" />
      <p class="faint">{t('home.unofficial')}</p>
      <a class="faint footnote" href={noticesAddress} target="_blank">
        {t('site.notices')}
      </a>
    </div>
  );
}
