import type { ComponentChildren, VNode } from 'preact';

/** A list that keeps to its newest line, unless the reader has scrolled back. */
export function Feed({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="scroll feed" role="log" aria-label={label} tabIndex={0}>
      <ol>{children}</ol>
    </div>
  );
}
