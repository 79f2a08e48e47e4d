import type { GameName, Puzzle, Puzzles } from '../engine/protocol';
import { t } from '../i18n';
import { countIn, ownMistakes } from '../storage/progress';

// A route names a set of puzzles by a theme, by one of these, or by `mistakes-` and a theme.
export const ALL = 'all';
export const MISTAKES = 'mistakes';

export const mistakesOf = (theme: string): string => `${MISTAKES}-${theme}`;

export interface PuzzleSet {
  title: string;
  /** Absent for a set of every theme. */
  theme?: string;
  /** Whether they are the learner's own mistakes. */
  own: boolean;
  puzzles: Puzzle[];
}

export const themeTitle = ({ themes }: Puzzles, theme: string): string =>
  themes.find(({ key }) => key === theme)?.title ?? theme;

export function puzzleSet(game: GameName, name: string, shipped: Puzzles): PuzzleSet {
  const own = name === MISTAKES || name.startsWith(mistakesOf(''));
  const source = own ? ownMistakes(game) : shipped.puzzles;
  if (name === ALL || name === MISTAKES)
    return { title: t(own ? 'puzzles.mistakes' : 'puzzles.all'), own, puzzles: source };
  const theme = own ? name.slice(mistakesOf('').length) : name;
  const title = themeTitle(shipped, theme);
  return {
    title: own ? t('puzzles.mistakesOf', { theme: title }) : title,
    theme,
    own,
    puzzles: source.filter((puzzle) => puzzle.theme === theme),
  };
}

/** What became of the puzzles that were not solved at the first try; nothing if there are none. */
export function missesWords(puzzles: Puzzle[]): string | undefined {
  const [missed, corrected] = [countIn(puzzles, 'missed'), countIn(puzzles, 'corrected')];
  return missed + corrected > 0 ? t('puzzles.misses', { missed, corrected }) : undefined;
}
