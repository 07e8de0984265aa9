import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { useBoard } from './board.ts';

/** Draws its children on the table, in inches, from wherever in the page it stands. */
export function OnTable({ children }: { children: ComponentChildren }): null {
  const { drawings } = useBoard();
  const id = useId();
  useLayoutEffect(() => {
    drawings.value = { ...drawings.peek(), [id]: children };
    return () => {
      const { [id]: _, ...others } = drawings.peek();
      drawings.value = others;
    };
  }, [children]);
  return null;
}

export function Drawings(): VNode {
  return (
    <>
      {Object.entries(useBoard().drawings.value).map(([id, drawing]) => (
        <Fragment key={id}>{drawing}</Fragment>
      ))}
    </>
  );
}
