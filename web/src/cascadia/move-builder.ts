import { useAnswer } from '../engine/hooks';
import type { CascadiaView, Move, Pair, Site } from '../engine/protocol';
import { useScreenState } from '../storage/tab';
import { useTask } from '../task';
import { type Draft, draftMove, draftOf, laidAt, passMove, turned, wipeMove } from './draft';
import type { Part } from './market';

/** What a tap on the market chooses: a pair, any tile and token, or tokens to wipe. */
export type Mode = 'pair' | 'split' | 'wipe';

interface Choice {
  mode: Mode;
  draft?: Draft;
  wiped: number[];
}

export interface MoveBuilder extends Choice {
  /** Whether the user has begun a move. Until then the draft is the suggested one. */
  own: boolean;
  /** Where the tile may go, once the engine has said, and where it is. */
  sites?: Site[];
  site?: Site;
  move?: Move;
  begin(mode: Mode): void;
  pick(slot: number, part: Part): void;
  layAt(site: Site, advisedTurning?: string): void;
  putOn(spot: string): void;
  turn?: () => void;
}

const IDLE: Choice = { mode: 'pair', wiped: [] };

/** Puts a move together, tap by tap, from what the engine says is legal. It starts afresh whenever `round` changes. */
export function useMoveBuilder(
  view: CascadiaView,
  round: string,
  suggestion: Move | undefined,
  onPair?: (pair?: Pair) => void,
): MoveBuilder {
  const [state, setState] = useScreenState('cascadia.move', { round, ...IDLE });
  const choice: Choice = state.round === round ? state : IDLE;
  useTask(round, () => state.round !== round && setState({ round, ...IDLE }));
  const own = choice.mode !== 'pair' || choice.draft !== undefined;
  const draft = own ? choice.draft : draftOf(suggestion);
  const change = (part: Partial<Choice>): void => setState({ ...choice, draft, ...part, round });

  const pair = draft && view.legal ? { tile: draft.tile, token: draft.token } : undefined;
  const sites = useAnswer('places', pair && { position: view.position, ...pair }).answer?.sites;
  const site = sites?.find(({ cell }) => cell === draft?.cell);
  useTask(JSON.stringify(own && pair) ?? '', () => onPair?.(own ? pair : undefined));

  const moveSoFar = (): Move | undefined => {
    if (choice.mode === 'wipe') return choice.wiped.length > 0 ? wipeMove(choice.wiped) : undefined;
    if (!draft) return own ? undefined : suggestion;
    if (view.legal?.pass) return passMove(draft.tile);
    return draftMove(draft, view.market[draft.token - 1]?.token);
  };

  return {
    ...choice,
    draft,
    own,
    sites,
    site,
    move: moveSoFar(),
    begin: (mode) => change({ ...IDLE, mode, draft: undefined }),
    pick: (slot, part) => {
      const { mode, wiped } = choice;
      const both = { tile: slot, token: slot };
      if (mode === 'wipe')
        change({ wiped: wiped.includes(slot) ? wiped.filter((other) => other !== slot) : [...wiped, slot].sort() });
      else if (mode !== 'pair')
        change({ draft: draft ? { tile: draft.tile, token: draft.token, [part]: slot } : both });
      else change({ draft: own && draft?.tile === slot ? undefined : both });
    },
    layAt: (place, turning) => draft && change({ draft: laidAt(draft, place, turning) }),
    putOn: (spot) => draft && change({ draft: { ...draft, spot } }),
    turn: draft && site && site.turnings.length > 1 ? () => change({ draft: turned(draft, site) }) : undefined,
  };
}
