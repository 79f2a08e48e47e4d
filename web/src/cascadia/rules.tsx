import type { JSX } from 'preact';
import { useAbout } from '../engine/hooks';
import type { Settings } from '../engine/protocol';
import type { SettingsProps } from '../game/adapter';
import { t, tOr } from '../i18n';
import { range, replaced } from '../lists';
import { Select } from '../ui/controls';
import { ScenarioGoals } from './goals';
import { animalName } from './labels';
import { ANIMALS } from './tiles';

// The engine lists the settings and the cards. One that the catalogue has no words for is shown by its own name.

export const FIRST_CARDS = 'AAAAA';
const RANDOM = 'random';

/** Whether the cards are a letter for each animal, and not the name of a variant. */
export const isLettered = (cards: string): boolean => /^[A-Z]+$/.test(cards);

/** A view names a scenario's cards too, but only one of the two can be chosen. */
export const chosenSettings = (settings: Settings): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => key !== 'cards' || !settings.scenario));

export const cardsWords = ({ cards, scenario }: Settings): string =>
  scenario ? t('cards.scenario', { number: scenario }) : tOr(`cards.${cards}`, t('home.cards', { cards }));

/** Only a `newGame` can draw its cards at random. */
export function RulesFields({
  settings,
  newGame,
  onChange,
}: SettingsProps & { newGame?: boolean }): JSX.Element | null {
  const about = useAbout()?.games.cascadia;
  if (!about) return null;
  const { cards = FIRST_CARDS, scenario, ...rest } = settings;
  const variants = about.settings.find(({ key }) => key === 'cards')?.choices ?? [];
  const scenarios = about.settings.find(({ key }) => key === 'scenario')?.most ?? 0;
  const sets = [
    [FIRST_CARDS, t('cards.chosen')] as const,
    ...[...(newGame ? [RANDOM] : []), ...variants.filter((name) => name !== RANDOM)].map(
      (name) => [name, tOr(`cards.${name}`, name)] as const,
    ),
    ...range(scenarios, 1).map((number) => [String(number), t('cards.scenario', { number })] as const),
  ];
  return (
    <>
      <Select
        label={t('cards')}
        value={scenario ?? (isLettered(cards) ? FIRST_CARDS : cards)}
        options={sets}
        onChange={(value) => onChange({ ...rest, [/^\d/.test(value) ? 'scenario' : 'cards']: value })}
      />
      {scenario && <ScenarioGoals scenario={scenario} />}
      {isLettered(cards) && !scenario && (
        <div class="letters">
          {ANIMALS.map((animal, index) => (
            <Select
              key={animal}
              label={animalName(animal)}
              value={cards.charAt(index)}
              options={(about.cards[animal] ?? []).map((letter) => [letter, letter])}
              onChange={(letter) => onChange({ ...rest, cards: replaced([...cards], index, letter).join('') })}
            />
          ))}
        </div>
      )}
      <details>
        <summary>{t('rules.more')}</summary>
        <div class="stack tight">
          {about.settings.map(
            ({ key, choices, default: usual = '' }) =>
              choices &&
              key !== 'cards' && (
                <Select
                  key={key}
                  label={tOr(`rules.${key}`, key)}
                  value={settings[key] ?? usual}
                  options={choices.map((value) => [value, tOr(`reading.${value}`, value)])}
                  onChange={(value) => onChange({ ...settings, [key]: value })}
                />
              ),
          )}
        </div>
      </details>
    </>
  );
}
