import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Animal, CascadiaView, Settings } from '../engine/protocol';
import { t, tOr } from '../i18n';
import { Piece } from './art';
import './cards.css';
import { animalName } from './labels';
import { cardsWords, FIRST_CARDS, isLettered } from './rules';
import { ANIMALS } from './tiles';

/** Where the panel stands beside the board, and has room for the rules. */
const ROOMY = '(min-width: 860px) and (min-height: 700px)';

interface WildlifeCard {
  animal: Animal;
  /** A variant has one card for all animals, and no letters. */
  letter?: string;
  rule: string;
}

export function cardsOf({ cards = FIRST_CARDS }: Settings): WildlifeCard[] {
  return ANIMALS.map((animal, index) => {
    const letter = isLettered(cards) ? cards[index] : undefined;
    return { animal, letter, rule: tOr(letter ? `card.${animal}${letter}` : `card.${cards}`, '') };
  });
}

/** The cards in play, in one line that opens to their rules. */
export function Cards({ view }: { view: CascadiaView }): JSX.Element {
  const [open, setOpen] = useState(() => matchMedia(ROOMY).matches);
  const cards = cardsOf(view.settings);
  const lettered = cards.every(({ letter }) => letter);
  return (
    <details class="cards" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {lettered ? t('cards.short') : cardsWords(view.settings)}
        {lettered &&
          cards.map(({ animal, letter }) => (
            <span key={animal} role="img" aria-label={`${animalName(animal)} ${letter}`}>
              <Piece token={animal} />
              {letter}
            </span>
          ))}
      </summary>
      <ul>
        {lettered ? (
          cards.map(({ animal, letter, rule }) => (
            <li key={animal}>
              <strong>
                {animalName(animal)} {letter}.
              </strong>{' '}
              {rule}
            </li>
          ))
        ) : (
          <li>{cards[0]?.rule}</li>
        )}
      </ul>
    </details>
  );
}
