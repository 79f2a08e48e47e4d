import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Box, Hex, Scan } from '../../../engine/protocol';
import { t } from '../../../i18n';
import { Button, Card } from '../../../ui/controls';
import { Market } from '../../market';
import { sameHex } from '../../tiles';
import { type Cursor, editingOf, firstUnsure } from '../editing';
import { flawUnderCursor, Picker } from '../editor';
import { boardOf, type Entry, isFilled, tokensOf } from '../entry';
import { type BoardState, useReading } from '../state';
import { cellStep } from '../steps';
import { PhotoButtons } from './buttons';
import { PhotoFrame } from './frame';
import { PhotoOverlay } from './overlay';
import { readingsOf, showsMarket } from './readings';

interface PhotoReviewProps {
  state: BoardState;
  box: Box;
  photo: ImageData;
  scan: Scan;
  draft: Entry;
  onChange(draft: Entry): void;
  onAccept(): void;
  onGrid(): void;
  onFile(file: File): void;
  onClose(): void;
}

/** The reading over its photo. Corrections change a draft, and the entry only once that is accepted. */
export function PhotoReview(props: PhotoReviewProps): JSX.Element {
  const { state, box, photo, scan, draft, onChange, onAccept, onGrid, onFile, onClose } = props;
  const { player, names, forAdvice } = state;
  const { view } = useReading(draft, forAdvice);
  const board = boardOf(draft, player);
  const { tiles, unsure = [] } = board;
  const [chosen, setCursor] = useState<Cursor>();
  const editing = editingOf(
    { entry: draft, player, names, box, view, forAdvice, following: false, onChange },
    chosen ?? firstUnsure(board),
    setCursor,
  );
  const { cell } = editing;
  const offer = (hex: Hex): void => {
    const seen = [...scan.cells, ...scan.gaps].find((other) => sameHex(other, hex));
    setCursor({ hex, readings: seen && readingsOf(seen, editing) });
  };
  const next = unsure[(unsure.findIndex((other) => sameHex(other, cell?.hex)) + 1) % unsure.length];
  const landmark = unsure.find(({ doubt }) => doubt === 'landmark');
  const askCard = (): void =>
    setCursor(landmark && { hex: landmark, readings: landmark.readings, cardless: landmark.readings[0] });
  const replaces = isFilled(boardOf(state.entry, player));
  const hasMarket = showsMarket(scan, editing);
  const counts = t('photo.counts', { tiles: tiles.length, tokens: tokensOf(board).length });

  return (
    <PhotoFrame
      name={names[player - 1]}
      onClose={onClose}
      status={
        <div class={`table-status${next ? ' doubtful' : ''}`} role="status">
          <span class="lines">
            <strong>{next ? t('photo.toCheck', { count: unsure.length }) : t('photo.sure')}</strong>
            <br />
            {flawUnderCursor(editing) ?? (hasMarket ? `${counts} ${t('photo.withMarket')}` : counts)}
          </span>
          {next && !sameHex(next, cell?.hex) && <Button label={t('photo.next')} onClick={() => offer(next)} />}
        </div>
      }
      stage={
        <>
          <div class="fill">
            <PhotoOverlay editing={editing} photo={photo} scan={scan} onPick={offer} />
          </div>
          <div class="dock">
            {cell ? (
              <Picker editing={editing} step={cellStep(editing, cell)} />
            ) : (
              <p class="prompt">{t('photo.tapCell')}</p>
            )}
          </div>
        </>
      }
      actions={
        <>
          <Button icon="hex" label={t('photo.grid')} onClick={onGrid} />
          <Button
            look="primary"
            icon={landmark ? undefined : 'check'}
            label={t(landmark ? 'photo.chooseCard' : replaces ? 'photo.replace' : 'photo.use')}
            onClick={landmark ? askCard : onAccept}
          />
        </>
      }
    >
      {replaces && <p class="faint">{t('photo.replaces', { name: names[player - 1] })}</p>}
      {hasMarket && (
        <Card title={t('row.market')}>
          <div class="row">
            <Market slots={draft.market} chosen={{ tile: [], token: [] }} apart={false} />
          </div>
          <p class="faint">{t('photo.marketOrder')}</p>
          <Button
            icon="turn"
            label={t('photo.reverse')}
            onClick={() => onChange({ ...draft, market: [...draft.market].reverse() })}
          />
        </Card>
      )}
      <Card title={t('photo.another')}>
        <PhotoButtons onFile={onFile} />
      </Card>
    </PhotoFrame>
  );
}
