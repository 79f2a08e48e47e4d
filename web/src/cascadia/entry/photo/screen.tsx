import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Box, GridHandle, Scan } from '../../../engine/protocol';
import { capitalised, t } from '../../../i18n';
import { Button, Problem } from '../../../ui/controls';
import { ignoreSecondTap } from '../../../ui/second-tap';
import { type Entry, isMixed } from '../entry';
import type { BoardState } from '../state';
import { PhotoButtons } from './buttons';
import { PhotoFrame } from './frame';
import { freshHandles, WholePhoto } from './grid';
import './photo.css';
import { draftOf, withDraft } from './readings';
import { PhotoReview } from './review';
import { useScanning } from './scanning';

interface PhotoScreenProps {
  state: BoardState;
  box: Box;
  file: File;
  onFile(file: File): void;
  onClose(): void;
}

/** The engine's messages are made to follow the name of a file. */
const sentenceOf = (message: string): string => capitalised(message).replace(/\.?$/, '.');

/** From a file to a board. The photo lives here alone, so another file needs another `key`. */
export function PhotoScreen({ state, box, file, onFile, onClose }: PhotoScreenProps): JSX.Element {
  const { entry, player, names, forAdvice } = state;
  const scanning = useScanning(file, isMixed(entry));
  const { photo, scan, busy, error } = scanning;
  const [handles, setHandles] = useState<GridHandle[]>();
  const [corrected, setCorrected] = useState<{ scan: Scan; draft: Entry }>();
  const name = names[player - 1];
  /** Each step has its buttons where the last had its own. */
  const step = (action: () => void) => (): void => {
    ignoreSecondTap();
    action();
  };
  const setGrid = photo && step(() => setHandles(scanning.handles ?? scan?.handles ?? freshHandles(photo)));

  if (photo && handles) {
    const rescan = step(() => {
      setHandles(undefined);
      scanning.rescan(handles);
    });
    const leave = step(() => setHandles(undefined));
    return (
      <PhotoFrame
        key="grid"
        name={name}
        onClose={leave}
        status={<p class="faint">{t('photo.gridHelp')}</p>}
        stage={<WholePhoto photo={photo} handles={handles} onChange={setHandles} />}
        actions={
          <>
            <Button label={t('photo.afresh')} onClick={() => setHandles(freshHandles(photo))} />
            <Button look="primary" icon="check" label={t('photo.rescan')} onClick={rescan} />
          </>
        }
      />
    );
  }
  if (!photo || !scan || busy || error) {
    return (
      <PhotoFrame
        name={name}
        onClose={onClose}
        status={
          error ? (
            <Problem>{sentenceOf(error)}</Problem>
          ) : (
            <p class="table-status" role="status">
              <strong class="thinking">{t('photo.reading')}</strong>
            </p>
          )
        }
        stage={
          <>
            {photo && <WholePhoto photo={photo} />}
            {error && <PhotoButtons again onFile={onFile} />}
          </>
        }
        actions={
          error && (
            <>
              {scan && <Button icon="back" label={t('back')} onClick={step(scanning.dismissError)} />}
              {setGrid && <Button icon="hex" label={t('photo.grid')} onClick={setGrid} />}
            </>
          )
        }
      />
    );
  }
  const draft = corrected?.scan === scan ? corrected.draft : draftOf(scan, { entry, player, box, forAdvice });
  const accept = step(() => {
    state.change(withDraft(entry, player, draft));
    state.setMode('tiles');
    onClose();
  });
  return (
    <PhotoReview
      {...{ state, box, photo, scan, draft, onFile, onClose }}
      onChange={(next) => setCorrected({ scan, draft: next })}
      onAccept={accept}
      onGrid={() => setGrid?.()}
    />
  );
}
