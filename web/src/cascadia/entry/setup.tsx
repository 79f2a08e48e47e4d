import type { JSX } from 'preact';
import { t } from '../../i18n';
import { range } from '../../lists';
import { Button } from '../../ui/controls';
import { RulesFields } from '../rules';
import { dealsLandmarkCards } from '../settings';
import { StartShared } from '../shared-sheet/start';
import { AvailableCards } from './available';
import { type Entry, isFilled, withPlayers, withSettings } from './entry';
import { Key } from './picker';

interface SetupProps {
  entry: Entry;
  maxPlayers: number;
  forAdvice: boolean;
  onChange(entry: Entry): void;
  onDone(): void;
}

/** What every total and all advice depend on, so it is asked before anything else: the players and the cards. */
export function Setup({ entry, maxPlayers, forAdvice, onChange, onDone }: SetupProps): JSX.Element {
  const least = Math.max(1, entry.boards.findLastIndex(isFilled) + 1);
  const chosen = entry.playersGiven || least > 1 ? entry.boards.length : undefined;
  const done = (): void => {
    onChange({ ...entry, playersGiven: true, cardsGiven: true });
    onDone();
  };
  return (
    <div class="entry-setup stack">
      <h2>{t('entry.howMany')}</h2>
      <div class="keys" role="group" aria-label={t('entry.howMany')}>
        {range(maxPlayers - least + 1, least).map((count) => (
          <Key
            key={count}
            id={`players${count}`}
            label={count === 1 ? t('entry.alone') : String(count)}
            pressed={count === chosen}
            onPick={() => onChange({ ...withPlayers(entry, count), playersGiven: true })}
          >
            {count === 1 ? t('entry.alone') : count}
          </Key>
        ))}
      </div>
      {forAdvice && <p class="faint">{t('entry.optional')}</p>}
      <h2>{t('entry.whichCards')}</h2>
      <RulesFields
        settings={entry.settings}
        players={entry.boards.length}
        use={forAdvice ? 'advice' : 'score'}
        onChange={(settings) => onChange(withSettings(entry, settings))}
      />
      {forAdvice && dealsLandmarkCards(entry.settings) && (
        <>
          <h2>{t('landmarks.faceUp')}</h2>
          <AvailableCards entry={entry} onChange={onChange} />
        </>
      )}
      <Button look="primary" label={t('entry.continue')} onClick={!!chosen && done} />
      {!forAdvice && !entry.boards.some(isFilled) && <StartShared settings={entry.settings} players={chosen} />}
    </div>
  );
}
