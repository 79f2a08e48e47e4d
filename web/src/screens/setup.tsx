import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PLAYERS as MAX_CASCADIA_PLAYERS, RulesFields } from '../cascadia/rules';
import { MAX_PLAYERS as MAX_DOTS_PLAYERS, MAX_SIDE } from '../dots/grid';
import { useAbout, useAnswer } from '../engine/hooks';
import type { GameName } from '../engine/protocol';
import { botName, HUMAN } from '../game/players';
import { startGame, USUAL_BOT, usualSetup } from '../game/start';
import { formatNumber, language, t } from '../i18n';
import { replaced } from '../lists';
import { prefer, preferences } from '../storage/preferences';
import { Button, Card, Segments, Select, Stepper } from '../ui/controls';
import { Page, Waiting } from '../ui/screen';

const SIZES = ['2x2', '3x3', '4x4', '5x5', '7x7', '10x10'];
const TIMES = ['0.1', '0.5', '2', '5'];
const SEATS = { dots: [2, MAX_DOTS_PLAYERS], cascadia: [1, MAX_CASCADIA_PLAYERS] } as const;

function SizeFields({ size, onChange }: { size: string; onChange(size: string): void }): JSX.Element {
  const [rows = 5, columns = 5] = size.split('x').map(Number);
  return (
    <>
      <Segments
        label={t('setup.size')}
        value={size}
        options={SIZES.map((usual) => [usual, usual.replace('x', '×')])}
        onChange={onChange}
      />
      <Stepper
        label={t('setup.rows')}
        value={rows}
        least={1}
        most={MAX_SIDE}
        onChange={(count) => onChange(`${count}x${columns}`)}
      />
      <Stepper
        label={t('setup.columns')}
        value={columns}
        least={1}
        most={MAX_SIDE}
        onChange={(count) => onChange(`${rows}x${count}`)}
      />
    </>
  );
}

export function NewGame({ game }: { game: GameName }): JSX.Element {
  const usual = usualSetup(game);
  const bots = useAbout()?.games[game].bots;
  const levels = useAnswer('levels', { game, language: language() }).latest?.levels ?? [];
  const botWords = (bot: string): string => {
    const rating = levels.find((level) => level.bot === bot)?.rating;
    return rating === undefined
      ? t('setup.bot', { bot: botName(bot) })
      : t('setup.rated', { bot: botName(bot), rating });
  };
  const nameOf = (seat: string): string => seat.replace(/:.*/, '');
  const [settings, setSettings] = useState(usual.settings);
  const [seats, setSeats] = useState(usual.seats.map(nameOf));
  const [time, setTime] = useState(/time=([\d.]+)/.exec([...usual.seats, USUAL_BOT].join())?.[1] ?? '');
  const [least, most] = SEATS[game];
  // Without the list of bots, every seat would read as a person's.
  if (!bots) return <Waiting />;

  const start = (): void => {
    const setup = { settings, seats: seats.map((seat) => (seat === HUMAN ? seat : `${seat}:time=${time}`)) };
    prefer({ setups: { ...preferences.value.setups, [game]: setup } });
    startGame(game, setup);
  };
  return (
    <Page title={t(`game.${game}`)}>
      <Card title={t('setup.seats')}>
        <Stepper
          label={t('players')}
          value={seats.length}
          least={least}
          most={most}
          onChange={(count) => setSeats([...seats, 'best'].slice(0, count))}
        />
        <div class="halves">
          {seats.map((seat, index) => (
            <Select
              key={index}
              label={t('player.numbered', { player: index + 1 })}
              value={seat}
              options={[[HUMAN, t('setup.person')], ...bots.map((bot) => [bot, botWords(bot)] as const)]}
              onChange={(chosen) => setSeats(replaced(seats, index, chosen))}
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
            onChange={setTime}
          />
        )}
      </Card>
      <Card title={t(game === 'dots' ? 'setup.size' : 'setup.rules')}>
        {game === 'dots' ? (
          <SizeFields size={settings.size ?? ''} onChange={(size) => setSettings({ size })} />
        ) : (
          <RulesFields settings={settings} newGame onChange={setSettings} />
        )}
      </Card>
      <Button look="primary" icon="play" label={t('setup.start')} onClick={start} />
    </Page>
  );
}
