import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Animal } from '../../engine/protocol';
import { t } from '../../i18n';
import { replaced } from '../../lists';
import { Button, Card, Check, Dialog, Select, Stepper } from '../../ui/controls';
import { Piece } from '../art';
import { OWN_PAIRS } from '../draft';
import { animalName, piecesWords } from '../labels';
import { RulesFields } from '../rules';
import { isFaster } from '../settings';
import { ANIMALS } from '../tiles';
import {
  boardOf,
  emptyBoard,
  type Entry,
  hasPlayers,
  isFilled,
  unplayedPairs,
  withBoard,
  withoutPlayer,
  withPlayers,
  withSettings,
  withTurn,
  withUnplayedPairs,
} from './entry';
import { Key } from './picker';

interface DetailsProps {
  entry: Entry;
  player: number;
  names: string[];
  maxPlayers: number;
  forAdvice: boolean;
  onChange(entry: Entry): void;
}

/** A step that takes a filled board away, and so is asked about first. */
interface Loss {
  question: string;
  label: string;
  after: Entry;
}

/** Nothing unless it is the faster game. */
export const UnplayedPairs = ({
  entry,
  player,
  onChange,
}: Pick<DetailsProps, 'entry' | 'player' | 'onChange'>): JSX.Element | null =>
  isFaster(entry.settings) ? (
    <Stepper
      label={t('entry.unplayed')}
      value={unplayedPairs(boardOf(entry, player))}
      least={0}
      most={OWN_PAIRS}
      onChange={(left) => onChange(withUnplayedPairs(entry, player, left))}
    />
  ) : null;

/** All of a table that is not on a board or in the market. */
export function Details({ entry, player, names, maxPlayers, forAdvice, onChange }: DetailsProps): JSX.Element {
  const board = boardOf(entry, player);
  const count = entry.boards.length;
  const [loss, setLoss] = useState<Loss>();
  const remove = (leaving: number): void => {
    const after = withoutPlayer(entry, leaving);
    const question = t('entry.askRemove', { name: names[leaving - 1] });
    if (isFilled(boardOf(entry, leaving))) setLoss({ question, label: t('entry.removePlayer'), after });
    else onChange(after);
  };
  const clear = (): void => {
    const boards = replaced(entry.boards, player - 1, {
      ...emptyBoard(),
      name: board.name,
      clearedAt: entry.moveCount,
    });
    const question = t('entry.askClear', { name: names[player - 1] });
    setLoss({ question, label: t('entry.clearBoard'), after: { ...entry, boards } });
  };
  return (
    <>
      {loss && (
        <Dialog title={loss.question} onClose={() => setLoss(undefined)}>
          <div class="actions">
            <Button label={t('cancel')} onClick={() => setLoss(undefined)} />
            <Button
              look="primary"
              label={loss.label}
              onClick={() => {
                setLoss(undefined);
                onChange(loss.after);
              }}
            />
          </div>
        </Dialog>
      )}
      <Card title={names[player - 1] ?? ''}>
        <label class="field">
          <span>{t('entry.name')}</span>
          <input
            type="text"
            maxLength={40}
            value={board.name}
            onInput={(event) => onChange(withBoard(entry, player, { name: event.currentTarget.value }))}
          />
        </label>
        {!forAdvice && <UnplayedPairs entry={entry} player={player} onChange={onChange} />}
        {forAdvice && entry.settings.rules === 'secret' && (
          <Select<Animal | ''>
            label={t('entry.secret')}
            value={board.secret ?? ''}
            options={[['', t('entry.none')], ...ANIMALS.map((animal) => [animal, animalName(animal)] as const)]}
            onChange={(animal) => onChange(withBoard(entry, player, { secret: animal || undefined }))}
          />
        )}
        <div class="actions">
          <Button icon="trash" label={t('entry.clearBoard')} onClick={isFilled(board) && clear} />
          <Button icon="minus" label={t('entry.removePlayer')} onClick={count > 1 && (() => remove(player))} />
        </div>
      </Card>
      <Card title={t('entry.game')}>
        <Stepper
          label={t('players')}
          value={count}
          least={1}
          most={maxPlayers}
          onChange={(next) => (next < count ? remove(count) : onChange(withPlayers(entry, next)))}
        />
        {forAdvice && hasPlayers(entry) && <p class="faint">{t(count > 1 ? 'entry.optional' : 'entry.solo')}</p>}
        {forAdvice && count > 1 && (
          <Select
            label={t('entry.turn')}
            value={String(entry.turn)}
            options={names.map((name, seat) => [String(seat + 1), name])}
            onChange={(turn) => onChange(withTurn(entry, Number(turn)))}
          />
        )}
        {forAdvice && (
          <Check
            label={t('entry.cleared')}
            checked={entry.cleared}
            onChange={(cleared) => onChange({ ...entry, cleared })}
          />
        )}
        {forAdvice && isFaster(entry.settings) && (
          <Check label={t('entry.extra')} checked={!!entry.extra} onChange={(extra) => onChange({ ...entry, extra })} />
        )}
        <RulesFields
          settings={entry.settings}
          players={count}
          use={forAdvice ? 'advice' : 'score'}
          onChange={(settings) => onChange({ ...withSettings(entry, settings), cardsGiven: true })}
        />
        {forAdvice && entry.discarded.length > 0 && (
          <details>
            <summary>{t('entry.discarded')}</summary>
            <div class="keys five">
              {entry.discarded.map((piece, index) => {
                const pieces = /^[A-Z]$/.test(piece) ? { token: piece as Animal } : { tile: piece };
                return (
                  <Key
                    key={index}
                    id={piece}
                    label={piecesWords(pieces)}
                    onPick={() => onChange({ ...entry, discarded: entry.discarded.filter((_, at) => at !== index) })}
                  >
                    <Piece {...pieces} />
                  </Key>
                );
              })}
            </div>
          </details>
        )}
      </Card>
    </>
  );
}
