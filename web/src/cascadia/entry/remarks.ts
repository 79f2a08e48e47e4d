import type { CascadiaView, Doubt, Flaw } from '../../engine/protocol';
import { resultWords } from '../../game/result';
import { t } from '../../i18n';
import { range, unique } from '../../lists';
import { OWN_PAIRS } from '../draft';
import { totalsWords } from '../result';
import { dealsLandmarkCards, isFaster } from '../settings';
import { readingWords } from '../sheet';
import { doubtWords, flawWords } from './doubts';
import { boardOf, type Entry, lacksOpening, unplayedPairs, withBoard, withUnplayedPairs } from './entry';

/** Something that the user should know about a table, and the tap that deals with it. */
export interface Remark {
  text: string;
  /** Whether it stands out even beside a final result. */
  pressing?: boolean;
  action?: { label: string; run(): void };
}

export interface RemarkContext {
  entry: Entry;
  names: string[];
  /** Whose board is shown. */
  player: number;
  /** Whether the board that is shown is somebody else's to enter. */
  readOnly?: boolean;
  change(entry: Entry): void;
  show(player: number): void;
  askSetup(): void;
}

/** A tile that the box does not have is most likely a slip, so there is no advice until the user stands by it. */
export const strayTiles = (view: CascadiaView | undefined, { accepted = [] }: Entry): Flaw[] =>
  view?.flaws.filter(({ tile }) => tile && !accepted.includes(tile)) ?? [];

function showAction(player: number | undefined, context: RemarkContext): Remark['action'] {
  return player && player !== context.player ? { label: t('entry.show'), run: () => context.show(player) } : undefined;
}

function doubtRemark(doubt: Doubt, view: CascadiaView, context: RemarkContext): Remark {
  const { kind, player, count } = doubt;
  const text = doubtWords(doubt, view, context.names);
  if (kind === 'no_players' || kind === 'no_cards')
    return { text, action: { label: t('entry.answer'), run: context.askSetup } };
  const isAtHand = player === context.player && !context.readOnly;
  if (kind === 'few_tokens' && count && isAtHand) {
    const run = (): void => context.change(withBoard(context.entry, player, { tokenCount: count }));
    return { text, action: { label: t('quick.allTokens'), run } };
  }
  if (kind === 'unfinished' && count && isAtHand && isFaster(view.settings)) {
    const unplayed = unplayedPairs(boardOf(context.entry, player)) + count;
    const run = (): void => context.change(withUnplayedPairs(context.entry, player, unplayed));
    if (unplayed <= OWN_PAIRS) return { text, action: { label: t('quick.allTokens'), run } };
  }
  return { text, action: showAction(player, context) };
}

/** What photos have left in doubt stays beside the result, until the user has looked. */
function unsureRemarks(context: RemarkContext): Remark[] {
  const { entry, names, player: shown, change } = context;
  const players = unique([shown, ...range(entry.boards.length, 1)]);
  return players.flatMap((player) => {
    const count = boardOf(entry, player).unsure?.length;
    if (!count) return [];
    const run = (): void => change(withBoard(entry, player, { unsure: undefined }));
    const action = showAction(player, context) ?? { label: t('entry.accept'), run };
    return [{ text: t('photo.unchecked', { name: names[player - 1], count }), action, pressing: true }];
  });
}

/** The most pressing first. A sheet has the engine's doubts; a table that is still in play, only its flaws. */
export function remarksOn(view: CascadiaView | undefined, inPlay: boolean, context: RemarkContext): Remark[] {
  const { entry, names, player, change } = context;
  const notes = (entry.notes ?? []).map((text) => {
    const run = (): void => change({ ...entry, notes: entry.notes?.filter((other) => other !== text) });
    return { text, action: { label: t('entry.dismiss'), run } };
  });
  if (!view) return [...notes, ...unsureRemarks(context)];
  const strays = strayTiles(view, entry).map((flaw) => {
    const run = (): void => change({ ...entry, accepted: [...(entry.accepted ?? []), flaw.tile ?? ''] });
    return { text: flawWords(flaw, names), action: { label: t('entry.accept'), run } };
  });
  const doubts = inPlay ? [] : view.score.doubts;
  // The table's doubts and the shown board's come before those of other boards.
  const elsewhere = (doubt: Doubt): number => Number((doubt.player ?? player) !== player);
  const doubted = (flaw: Flaw): boolean => doubts.some(({ message }) => message === flaw.message);
  // A missing market or opening, and the turn of a board that is left out, have prompts of their own.
  const prompted = ({ kind }: Flaw): boolean => ['no_market', 'no_board', 'four_of_a_kind'].includes(kind);
  const opens = inPlay && lacksOpening(entry);
  const flaws = view.flaws.filter(
    (flaw) =>
      !flaw.tile &&
      !doubted(flaw) &&
      !(opens && flaw.kind === 'too_few_tiles') &&
      (flaw.possible ? inPlay && !prompted(flaw) : true),
  );
  const lacksCards = inPlay && dealsLandmarkCards(entry.settings) && !entry.available;
  const cardsRemark = { text: t('landmarks.unknown'), action: { label: t('entry.answer'), run: context.askSetup } };
  return [
    ...notes,
    ...unsureRemarks(context),
    ...strays,
    ...(lacksCards ? [cardsRemark] : []),
    ...[...doubts].sort((a, b) => elsewhere(a) - elsewhere(b)).map((doubt) => doubtRemark(doubt, view, context)),
    ...flaws
      .sort((a, b) => Number(b.stops_play) - Number(a.stops_play))
      .map((flaw) => ({ text: flawWords(flaw, names), action: showAction(flaw.player, context) })),
    ...(inPlay ? [] : readingWords(view.score, names).map((text) => ({ text }))),
  ];
}

/** Nothing while anything that is still to be entered could change a total. */
export function finalWords(view: CascadiaView, names: string[]): string | undefined {
  const { settled, players } = view.score;
  if (settled) return resultWords(view, names);
  return players.some(({ unknown }) => unknown?.includes('bonus')) ? undefined : totalsWords(view, names);
}
