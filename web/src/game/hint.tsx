import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAdvice } from '../engine/hooks';
import type { View } from '../engine/protocol';
import { t } from '../i18n';
import { Button, Card } from '../ui/controls';
import { type BoardProps, gameOf, type Seating } from './adapter';
import { AdviceList } from './advice';
import { type Continuation, useContinuation } from './continuation';
import { questionProps, toldOf, useQuestion } from './question';
import { Verdict } from './verdict';

const HINT_SECONDS = 2;
const HINTS = 3;

export interface Hint {
  open: boolean;
  /** Absent while no hint can be taken. */
  toggle?: () => void;
  button: JSX.Element;
  /** What it changes on the board, and what it adds to the panel. */
  board: Omit<BoardProps, keyof Seating>;
  panel: ComponentChildren;
  preview: Continuation['preview'];
}

/** A hint in a game that is played. Without `play` there is none. With `permit`, it shows only while that is given. */
export function useHint(
  view: View | undefined,
  play: BoardProps['onMove'],
  onShow: Seating['onShow'],
  permit?: { given: boolean; ask(): void },
): Hint {
  const [hinted, setHinted] = useState<string>();
  const asked = play && hinted === view?.position && (permit?.given ?? true) ? view : undefined;
  const question = useQuestion(asked?.position);
  const { choice, moves } = question;
  const state = useAdvice(
    asked && { command: 'advise', position: asked.position, bot: 'best', time: HINT_SECONDS, top: HINTS, moves },
  );
  const continuation = useContinuation(asked, toldOf(state.advice, choice), String(choice.count));
  const toggle =
    view &&
    play &&
    ((): void => {
      setHinted(asked ? undefined : view.position);
      if (permit && !permit.given) permit.ask();
      choice.choose();
      onShow(view.turn);
    });
  const board = asked ? questionProps(gameOf(asked), state.advice, question, play) : { attempt: choice.count };
  return {
    open: !!asked,
    toggle,
    button: <Button look="tool" icon="hint" label={t('play.hint')} shortcut="H" pressed={!!asked} onClick={toggle} />,
    board,
    preview: continuation.preview,
    panel: asked && (
      <>
        <Verdict
          view={asked}
          state={state}
          question={question}
          continuation={continuation}
          title={t('play.hint')}
          onPlay={play}
        />
        <Card title={t('advice')}>
          <AdviceList
            view={asked}
            state={state}
            rows={HINTS}
            chosen={board.suggestion}
            onChoose={choice.choose}
            terse
          />
        </Card>
      </>
    ),
  };
}
