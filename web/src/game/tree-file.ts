import { EngineError } from '../engine/client';
import { t } from '../i18n';
import { branchedAt, type GameRecord, writtenMoves } from './record';
import { goTo, lineOf, type Tree, treeOf } from './tree';

// A game with its variations as one file. They follow the game as comments, so the commands read the game alone:
//
//   # variation 1, after move 3 of the game:
//   #   c1-c2; d1-d2
//   # variation 2, after move 4 of variation 1:
//   #   a2-a3
//   # analysis, shown after move 5 of variation 2

/** Short enough that a mail program does not wrap a comment into a line of moves. */
const WIDTH = 72;
const MOST_VARIATIONS = 2000;

const PLACE = String.raw`after move (\d+) of (?:the game|variation (\d+))`;
const HEADING = new RegExp(String.raw`^variation (\d+), ?${PLACE}:?$`, 'i');
const SHOWN = new RegExp(String.raw`^analysis, ?shown ${PLACE}$`, 'i');
/** What a row of moves starts with, and a sentence seldom does. */
const MOVES = /^([a-z]?\d|(clear|wipe|pass|resign)\b)/i;

const placeWords = (line: number, ply: number): string =>
  `after move ${ply} of ${line === 0 ? 'the game' : `variation ${line}`}`;

function wrapped(moves: string[]): string[] {
  const rows: string[] = [];
  for (const move of moves) {
    const row = rows.at(-1);
    if (row && `${row}; ${move}`.length <= WIDTH) rows[rows.length - 1] = `${row}; ${move}`;
    else rows.push(`#   ${move}`);
  }
  return rows;
}

function variationText(line: GameRecord, number: number, parent: number, from: number): string {
  const rows = [`# variation ${number}, ${placeWords(parent, from)}:`, ...wrapped(writtenMoves(line.text).slice(from))];
  return `${rows.join('\n')}\n`;
}

const variationsText = ({ lines }: Tree): string =>
  lines.map((line, at) => (line.parent === undefined ? '' : variationText(line, at, line.parent, line.from))).join('');

/** A game with the lines that were left in it. */
export const gameText = (text: string, variations?: GameRecord[]): string =>
  text + variationsText(treeOf({ text, moves: [] }, variations));

export const analysisText = (tree: Tree): string =>
  `${lineOf(tree, 0).text}${variationsText(tree)}# analysis, shown ${placeWords(tree.line, tree.ply)}\n`;

/** The words of each comment that has a line to itself, under any quoting, and nothing for any other line. */
const commentsOf = (text: string): (string | undefined)[] =>
  text
    .normalize('NFKC')
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .split(/[\r\n]/)
    .map((line) =>
      line
        .replace(/\s+/g, ' ')
        .replace(/^[> ]+|```/g, '')
        .trim(),
    )
    .filter((line) => line !== '')
    .map((line) => (line.startsWith('#') ? line.slice(1).trim() : undefined));

export const isAnalysis = (text: string): boolean => commentsOf(text).some((words) => SHOWN.test(words ?? ''));

interface Variation {
  number: number;
  parent: number;
  from: number;
  moves: string[];
}

function variationsIn(comments: (string | undefined)[]): Variation[] {
  const variations: Variation[] = [];
  let open: Variation | undefined;
  for (const words of comments) {
    const [, number, from, parent = 0] = HEADING.exec(words ?? '') ?? [];
    if (number) {
      open = { number: Number(number), parent: Number(parent), from: Number(from), moves: [] };
      variations.push(open);
    } else if (words === undefined) open = undefined;
    else if (MOVES.test(words)) open?.moves.push(...words.split(/ ?; ?/).filter(Boolean));
  }
  if (variations.length > MOST_VARIATIONS) throw new Error(t('open.tooMany', { most: MOST_VARIATIONS }));
  return variations;
}

/** The tree of a file whose game is `main`. `check` has the engine read a variation as a game of its own. */
export async function readTree(
  text: string,
  main: GameRecord,
  check: (text: string) => Promise<GameRecord>,
): Promise<Tree> {
  const comments = commentsOf(text);
  const games = new Map([[0, main]]);
  const found: GameRecord[] = [];
  for (const { number, parent, from, moves } of variationsIn(comments)) {
    const refuse = (message: string): never => {
      throw new Error(t('open.variation', { number, message }));
    };
    const trunk = games.get(parent);
    if (!trunk || from > trunk.moves.length) return refuse(t('open.noBranch'));
    const game = await check(branchedAt(trunk.text, from, moves)).catch(
      // The number of the line is one of the file that was made here, and not of the user's.
      (error: Error) => refuse(error instanceof EngineError ? error.reason : error.message),
    );
    games.set(number, game);
    found.push(game);
  }
  const tree = treeOf(main, found);
  const [, ply, number = 0] = comments.map((words) => SHOWN.exec(words ?? '')).find(Boolean) ?? [];
  const line = tree.lines.findIndex((each) => each.text === games.get(Number(number))?.text);
  return ply && line >= 0 ? goTo(tree, line, Number(ply)) : tree;
}
