import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { Button, Dialog } from '../ui/controls';

interface ResignProps {
  /** The people who may resign now. */
  players: number[];
  names: string[];
  /** Whether enough players would be left to play on. */
  goesOn: boolean;
  onResign(player: number): void;
}

/** A button that asks first. The page cannot know which of several people holds the device, so it asks that too. */
export function Resign({ players, names, goesOn, onResign }: ResignProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  if (asking && players.length === 0) close();
  const answer = (player: number): string =>
    names[player - 1] === t('player.you') ? t('resign.yes') : t('resign.named', { name: names[player - 1] });
  return (
    <>
      <Button
        look="tool"
        icon="flag"
        label={t('play.resign')}
        onClick={players.length > 0 && (() => setAsking(true))}
      />
      {asking && (
        <Dialog title={t(players.length > 1 ? 'resign.who' : 'resign.ask')} onClose={close}>
          {goesOn && <p>{t('resign.goesOn')}</p>}
          {players.map((player) => (
            <Button
              key={player}
              icon="flag"
              label={answer(player)}
              onClick={() => {
                close();
                onResign(player);
              }}
            />
          ))}
          <Button look="primary" label={t('resign.no')} onClick={close} />
        </Dialog>
      )}
    </>
  );
}
