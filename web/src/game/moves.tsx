import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n';
import { Card } from '../ui/controls';
import type { Game } from './adapter';
import { PlayerMark } from './players';
import { branchesAt, lineOf, type Tree } from './tree';

interface MoveListProps {
  game: Game;
  tree: Tree;
  /** Something to show beside each move of the main line. */
  marks?: ComponentChildren[];
  onGo(line: number, ply: number): void;
}

export function MoveList({ game, tree, marks, onGo }: MoveListProps): JSX.Element | null {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would also pull the page away from the board.
    const current = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    list.current?.scrollTo({ top: current ? current.offsetTop - list.current.clientHeight / 2 : 0 });
  }, [tree.line, tree.ply]);

  const variationsAt = (line: number, ply: number): JSX.Element[] =>
    branchesAt(tree, line, ply).map((branch) => (
      <div key={`from ${branch}`} class="variation" role="group" aria-label={t('variation')}>
        {movesOf(branch)}
      </div>
    ));
  const movesOf = (line: number): JSX.Element[] => {
    const { moves, from } = lineOf(tree, line);
    const own = moves.slice(from).map((played, index) => {
      const ply = from + index + 1;
      return (
        <Fragment key={ply}>
          <button type="button" aria-current={line === tree.line && ply === tree.ply} onClick={() => onGo(line, ply)}>
            <small>{ply}</small>
            <PlayerMark player={played.player} />
            <game.MoveLabel move={played} />
            {line === 0 && marks?.[ply - 1]}
          </button>
          {variationsAt(line, ply - 1)}
        </Fragment>
      );
    });
    return [...own, ...variationsAt(line, moves.length)];
  };
  if (tree.lines.every(({ moves }) => moves.length === 0)) return null;
  return (
    <Card title={t('moves')}>
      <div class="moves" ref={list}>
        {movesOf(0)}
      </div>
    </Card>
  );
}
