import type { ComponentChildren, JSX } from 'preact';
import { useAbout, useAnswer } from '../engine/hooks';
import { formatNumber, t } from '../i18n';
import { replaced } from '../lists';
import type { Setup } from '../storage/preferences';
import { useScreenState } from '../storage/tab';
import { Card, Select, Stepper } from '../ui/controls';
import { Page, Waiting } from '../ui/screen';
import type { Game } from './adapter';
import { botName, HUMAN } from './players';
import { USUAL_BOT } from './start';

const TIMES = ['0.1', '0.5', '2', '5'];

interface SetupFormProps {
  game: Game;
  title: string;
  initial: Setup;
  /** Who gets a seat that is added. */
  added: string;
  /** What follows the fields, with the way to start. */
  children(setup: Setup): ComponentChildren;
}

/** The seats and the settings of a new game. */
export function SetupForm({ game, title, initial, added, children }: SetupFormProps): JSX.Element {
  const about = useAbout()?.games[game.name];
  const levels = useAnswer('levels', { game: game.name }).latest?.levels ?? [];
  const botWords = (bot: string): string => {
    const rating = levels.find((level) => level.bot === bot)?.rating;
    return rating === undefined
      ? t('setup.bot', { bot: botName(bot) })
      : t('setup.rated', { bot: botName(bot), rating });
  };
  const nameOf = (seat: string): string => seat.replace(/:.*/, '');
  const [form, setForm] = useScreenState(`setup ${location.hash}`, {
    settings: initial.settings,
    seats: initial.seats.map(nameOf),
    time: /time=([\d.]+)/.exec([...initial.seats, USUAL_BOT].join())?.[1] ?? '',
  });
  const { settings, seats, time } = form;
  // Without the list of bots, every seat would read as a person's.
  if (!about) return <Waiting />;
  const { bots, min_players: least = 1, max_players: most = least } = about;

  return (
    <Page title={title}>
      <Card title={t('setup.seats')}>
        <Stepper
          label={t('players')}
          value={seats.length}
          least={least}
          most={most}
          onChange={(count) => setForm({ ...form, seats: [...seats, added].slice(0, count) })}
        />
        <div class="halves">
          {seats.map((seat, index) => (
            <Select
              key={index}
              label={t('player.numbered', { player: index + 1 })}
              value={seat}
              options={[[HUMAN, t('setup.person')], ...bots.map((bot) => [bot, botWords(bot)] as const)]}
              onChange={(chosen) => setForm({ ...form, seats: replaced(seats, index, chosen) })}
            />
          ))}
        </div>
        {levels.map(
          ({ bot, manner }) =>
            seats.includes(bot) && (
              <p key={bot} class="faint">
                {botName(bot)}: {manner}.
              </p>
            ),
        )}
        {seats.some((seat) => seat !== HUMAN) && (
          <Select
            label={t('setup.time')}
            value={time}
            options={TIMES.map((seconds) => [
              seconds,
              t('setup.seconds', { seconds: formatNumber(Number(seconds), 1) }),
            ])}
            onChange={(chosen) => setForm({ ...form, time: chosen })}
          />
        )}
      </Card>
      {game.words.settings && (
        <Card title={t(game.words.settings)}>
          <game.SettingsFields
            settings={settings}
            players={seats.length}
            onChange={(chosen) => setForm({ ...form, settings: chosen })}
          />
        </Card>
      )}
      {children({ settings, seats: seats.map((seat) => (seat === HUMAN ? seat : `${seat}:time=${time}`)) })}
    </Page>
  );
}
