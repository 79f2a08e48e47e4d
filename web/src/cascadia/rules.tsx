import type { JSX } from 'preact';
import type { Settings } from '../engine/protocol';
import type { SettingsProps } from '../game/adapter';
import { t, tOr } from '../i18n';
import { range, replaced } from '../lists';
import { Select } from '../ui/controls';
import { animalName } from './labels';
import { ANIMALS } from './tiles';

export const MAX_PLAYERS = 4;
const SCENARIOS = 15;

/** Each with its default first. */
const FINE_PRINT = {
  rules: ['official', 'matching', 'strict'],
  bonuses: ['yes', 'no'],
  herds: ['split', 'flat'],
  rings: ['unbroken', 'gaps'],
  branches: ['spoil', 'trim'],
} as const;

/** A saved table names these even if they were never touched, so that it scores the same should a default change. */
export const DEFAULT_READINGS: Settings = Object.fromEntries(
  (['herds', 'rings', 'branches'] as const).map((key) => [key, FINE_PRINT[key][0]]),
);

/** A view names a scenario's cards too, but only one of the two can be chosen. */
export const chosenSettings = (settings: Settings): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => key !== 'cards' || !settings.scenario));

export const cardsWords = ({ cards, scenario }: Settings): string =>
  scenario ? t('cards.scenario', { number: scenario }) : tOr(`cards.${cards}`, t('home.cards', { cards }));

/** Only a `newGame` can draw its cards at random. */
export function RulesFields({ settings, newGame, onChange }: SettingsProps & { newGame?: boolean }): JSX.Element {
  const { cards = 'AAAAA', scenario, ...rest } = settings;
  const lettered = /^[A-D]{5}$/.test(cards);
  const sets = [
    ['AAAAA', t('cards.chosen')] as const,
    ...(newGame ? [['random', t('cards.random')] as const] : []),
    ['family', t('cards.family')] as const,
    ['intermediate', t('cards.intermediate')] as const,
    ...range(SCENARIOS, 1).map((number) => [String(number), t('cards.scenario', { number })] as const),
  ];
  return (
    <>
      <Select
        label={t('cards')}
        value={scenario ?? (lettered ? 'AAAAA' : cards)}
        options={sets}
        onChange={(value) => onChange({ ...rest, [/^\d/.test(value) ? 'scenario' : 'cards']: value })}
      />
      {lettered && !scenario && (
        <div class="letters">
          {ANIMALS.map((animal, index) => (
            <Select
              key={animal}
              label={animalName(animal)}
              value={cards[index] ?? 'A'}
              options={[...'ABCD'].map((letter) => [letter, letter])}
              onChange={(letter) => onChange({ ...rest, cards: replaced([...cards], index, letter).join('') })}
            />
          ))}
        </div>
      )}
      <details>
        <summary>{t('rules.more')}</summary>
        <div class="stack tight">
          {(Object.keys(FINE_PRINT) as (keyof typeof FINE_PRINT)[]).map((key) => (
            <Select
              key={key}
              label={t(`rules.${key}`)}
              value={settings[key] ?? FINE_PRINT[key][0]}
              options={FINE_PRINT[key].map((value) => [value, t(`reading.${value}`)])}
              onChange={(value) => onChange({ ...settings, [key]: value })}
            />
          ))}
        </div>
      </details>
    </>
  );
}
