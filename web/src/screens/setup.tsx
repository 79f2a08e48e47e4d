import type { JSX } from 'preact';
import type { Game } from '../game/adapter';
import { SetupForm } from '../game/setup-form';
import { startGame, usualSetup } from '../game/start';
import { t } from '../i18n';
import { prefer, preferences, type Setup } from '../storage/preferences';
import { Button } from '../ui/controls';

export function NewGame({ game }: { game: Game }): JSX.Element {
  const start = (setup: Setup): void => {
    prefer({ setups: { ...preferences.value.setups, [game.name]: setup } });
    startGame(game, setup);
  };
  return (
    <SetupForm game={game} title={t(game.words.title)} initial={usualSetup(game)} added="best">
      {(setup) => <Button look="primary" icon="play" label={t('setup.start')} onClick={() => start(setup)} />}
    </SetupForm>
  );
}
