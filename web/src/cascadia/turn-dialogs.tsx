import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CascadiaView } from '../engine/protocol';
import { signed, t } from '../i18n';
import { Button, Dialog } from '../ui/controls';
import { cardRule } from './cards';
import { landmarkPoints, landmarksAt } from './draft';
import { animalName } from './labels';
import { LandmarkList } from './landmarks';
import type { MoveBuilder } from './move-builder';

// The buttons beside a turn's prompt, each with the dialog that it opens.

/** Nothing unless a landmark may go on the new tile. */
export function LandmarkChoice({ draft, site, setLandmark }: MoveBuilder): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const cards = site ? landmarksAt(site) : [];
  if (!draft || !site || cards.length === 0) return null;
  const choose = (card?: string): void => {
    setLandmark(card);
    setOpen(false);
  };
  return (
    <>
      <Button label={t('landmark')} pressed={!!draft.landmark} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('landmark.which')} onClose={() => setOpen(false)}>
          <LandmarkList
            cards={cards}
            chosen={[draft.landmark]}
            noteOn={(card) => signed(landmarkPoints(draft, site, card))}
            onPick={choose}
          />
          <p class="faint">{t('landmark.choiceHelp')}</p>
          <Button label={t('landmark.decline')} onClick={() => choose()} />
        </Dialog>
      )}
    </>
  );
}

/** A player's hidden card shows only on a tap, since others may be looking at the same screen. */
export function SecretCard({ view, player }: { view: CascadiaView; player: number }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const { secret: animal, secret_card: known } = view.boards[player - 1] ?? {};
  const letter = known ?? (player === view.turn ? view.legal?.secret_card : undefined);
  if (!animal || !letter) return null;
  return (
    <>
      <Button label={t('secret')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={`${animalName(animal)} ${letter}`} onClose={() => setOpen(false)}>
          <p>{cardRule(animal, letter)}</p>
          <p class="faint">{t('secret.help')}</p>
        </Dialog>
      )}
    </>
  );
}
