import type { JSX } from 'preact';
import { NewCorrespondence } from '../correspondence/setup';
import type { Game } from '../game/adapter';
import { HUMAN } from '../game/players';
import { SetupForm } from '../game/setup-form';
import { usualSetup } from '../game/start';
import { t } from '../i18n';
import { go } from '../router';
import { useScreenState } from '../storage/tab';
import { Button, Card, Check, Problem, Select } from '../ui/controls';
import { CreateButton, mayMakeRoom } from './create';

const MINUTES = [1, 3, 5, 10, 15, 20, 30, 60];
const INCREMENTS = [0, 2, 5, 10, 30];

/** Sets up a game's room. */
export function PlayFriend({ game }: { game: Game }): JSX.Element {
  const [minutes, setMinutes] = useScreenState('room.minutes', '');
  const [increment, setIncrement] = useScreenState('room.increment', '5');
  const [hints, setHints] = useScreenState('room.hints', false);
  const clock = minutes ? { seconds: 60 * Number(minutes), increment: Number(increment) } : undefined;
  if (!mayMakeRoom()) return <NewCorrespondence game={game} note={t('room.hostOnly')} />;
  return (
    <SetupForm
      game={game}
      title={`${t('home.friend')}: ${t(game.words.title)}`}
      initial={{ settings: usualSetup(game).settings, seats: [HUMAN, HUMAN] }}
      added={HUMAN}
    >
      {({ settings, seats }) => (
        <>
          <Card title={t('room')}>
            <div class="halves">
              <Select
                label={t('room.clock')}
                value={minutes}
                options={[
                  ['', t('room.clock.none')],
                  ...MINUTES.map((count) => [String(count), t('room.clock.minutes', { count })] as const),
                ]}
                onChange={setMinutes}
              />
              {clock && (
                <Select
                  label={t('room.clock.added')}
                  value={increment}
                  options={INCREMENTS.map((seconds) => [String(seconds), t('setup.seconds', { seconds })])}
                  onChange={setIncrement}
                />
              )}
            </div>
            <Check label={t('room.hints')} checked={hints} onChange={setHints} />
          </Card>
          {seats.includes(HUMAN) ? (
            <CreateButton setup={{ game: game.name, seats, settings, clock, hints }} />
          ) : (
            <Problem>{t('room.noPerson')}</Problem>
          )}
          <Button
            icon="share"
            label={t('byLink.instead')}
            onClick={() => go(['by-link', game.name], { replace: true })}
          />
        </>
      )}
    </SetupForm>
  );
}
