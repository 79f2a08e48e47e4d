import type { Doubt, Score } from '../engine/protocol';
import { listed, t, tOr } from '../i18n';
import { flawWords } from './labels';
import { TERRAIN_LINES } from './tiles';

// The engine's doubts about a score, in the user's language.

export function doubtWords(doubt: Doubt, { players }: Score, names: string[]): string {
  const { kind, player, count } = doubt;
  const unknown = players.find(({ seat }) => seat === player)?.unknown ?? [];
  const terrains = Object.values(TERRAIN_LINES).filter((line) => unknown.includes(line));
  return tOr(`doubt.${kind}`, flawWords(doubt, names), {
    name: player && names[player - 1],
    count,
    terrains: listed(terrains.map((line) => t(`terrain.${line}`))),
  });
}

/** A line for each disputed reading that would change a total. */
export const readingWords = ({ players, other_readings }: Score, names: string[]): string[] =>
  other_readings.map(({ key, value, totals }) => {
    const changed = players.flatMap(({ seat, total }, at) =>
      totals[at] === total ? [] : [`${names[seat - 1]} ${totals[at]}`],
    );
    return t('sheet.reading', { reading: tOr(`other.${value}`, key), totals: listed(changed) });
  });
