import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useAnswer } from '../engine/hooks';
import type { View } from '../engine/protocol';
import { t } from '../i18n';
import { Card } from '../ui/controls';
import type { Game } from './adapter';
import { PlayerMark } from './players';
import { branchesAt, lineOf, type Tree } from './tree';

interface MoveListProps {
  game: Game;
  view: View;
  tree: Tree;
  /** Something to show beside each move of the main line. */
  marks?: ComponentChildren[];
  onGo(line: number, ply: number): void;
}

/** The moves that a line does not share with its parent, each followed by the variations that replace it. */
function LineMoves({ line, ...props }: MoveListProps & { line: number }): JSX.Element {
  const { game, view, tree, marks, onGo } = props;
  const { text, moves, from } = lineOf(tree, line);
  // A saved line has its moves as text alone.
  const lacksParts = game.movesHaveParts && moves.some(({ parts }) => !parts);
  const history = useAnswer('view', lacksParts ? { position: text } : undefined).latest?.history;
  const variationsAt = (ply: number): JSX.Element[] =>
    branchesAt(tree, line, ply).map((branch) => (
      <div key={`from ${branch}`} class="variation" role="group" aria-label={t('variation')}>
        <LineMoves {...props} line={branch} />
      </div>
    ));
  return (
    <>
      {moves.slice(from).map((saved, index) => {
        const ply = from + index + 1;
        const told = history?.[ply - 1];
        return (
          <Fragment key={ply}>
            <button type="button" aria-current={line === tree.line && ply === tree.ply} onClick={() => onGo(line, ply)}>
              <small>{ply}</small>
              <PlayerMark player={saved.player} />
              <game.MoveLabel move={told?.move === saved.move ? told : saved} view={view} />
              {line === 0 && marks?.[ply - 1]}
            </button>
            {variationsAt(ply - 1)}
          </Fragment>
        );
      })}
      {variationsAt(moves.length)}
    </>
  );
}

export function MoveList(props: MoveListProps): JSX.Element | null {
  const { tree } = props;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would also pull the page away from the board.
    const current = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    list.current?.scrollTo({ top: current ? current.offsetTop - list.current.clientHeight / 2 : 0 });
  }, [tree.line, tree.ply]);
  if (tree.lines.every(({ moves }) => moves.length === 0)) return null;
  return (
    <Card title={t('moves')}>
      <div class="moves" ref={list}>
        <LineMoves {...props} line={0} />
      </div>
    </Card>
  );
}
