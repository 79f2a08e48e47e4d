import type { JSX } from 'preact';
import type { Pieces, RatedMove } from '../engine/protocol';
import { behindText } from '../game/values';
import { t } from '../i18n';
import { Piece } from './art';
import { draftOf } from './draft';
import { piecesWords } from './labels';

export type Part = 'tile' | 'token';

interface MarketProps {
  slots: Pieces[];
  /** The slots of the tiles and of the tokens that are chosen. */
  chosen: Record<Part, (number | undefined)[]>;
  flawed?: (number | undefined)[];
  /** Whether a slot's tile and token are two buttons. */
  apart: boolean;
  /** The best move with each pair, best first. */
  pairs?: RatedMove[];
  onPick?(slot: number, part: Part): void;
}

export function Market({ slots, chosen, flawed = [], apart, pairs = [], onPick }: MarketProps): JSX.Element {
  return (
    <div class="market" role="group" aria-label={t('market')}>
      {slots.map((pieces, index) => {
        const slot = index + 1;
        const rated = pairs.find((pair) => draftOf(pair)?.tile === slot);
        const best = rated === pairs[0] && !rated?.loss;
        const art = (part: Part): JSX.Element => {
          const piece = pieces[part];
          return (
            <span
              key={`${part}${piece}`}
              class={`${part}-place${piece ? ' dealt' : ' vacant'}${chosen[part].includes(slot) ? ' chosen' : ''}`}
            >
              {piece ? <Piece {...{ [part]: piece }} /> : '+'}
            </span>
          );
        };
        const button = (part: Part, words: string, content: JSX.Element | JSX.Element[]): JSX.Element => (
          <button
            type="button"
            aria-label={`${t('market.slot', { slot })}: ${words}`}
            aria-pressed={chosen[part].includes(slot)}
            aria-disabled={!onPick}
            onClick={() => onPick?.(slot, part)}
          >
            {content}
          </button>
        );
        const alone = (part: Part): JSX.Element =>
          button(part, pieces[part] ? piecesWords({ [part]: pieces[part] }) : t(`market.no.${part}`), art(part));
        return (
          <div key={slot} class={`slot${flawed.includes(slot) ? ' flawed' : ''}`} data-slot={slot}>
            {apart ? alone('tile') : button('tile', piecesWords(pieces), [art('tile'), art('token')])}
            {apart && alone('token')}
            <b class="number" aria-hidden="true">
              {slot}
            </b>
            {rated && (
              <span class={`behind${best ? ' leads' : ''}`} aria-hidden="true">
                {best ? t('advice.top') : behindText(rated)}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
