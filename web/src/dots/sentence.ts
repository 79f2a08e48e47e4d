import type { Move } from '../engine/protocol';
import { t } from '../i18n';
import { dotNamed, type Grid } from './grid';

/** Names a line as a side of a box, which is the same in every notation. */
export function lineSentence({ move }: Move, { rows, columns }: Grid): string {
  const [from, to] = move.split('-').map(dotNamed);
  if (!from || !to) return move;
  const [first, last] = from.row === to.row ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
  const side = from.row === rows || from.column === columns ? last : first;
  return t(`draw.${side}`, { row: Math.min(from.row + 1, rows), column: Math.min(from.column + 1, columns) });
}
