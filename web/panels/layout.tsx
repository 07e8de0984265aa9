import { useComputed, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useBoard } from '../table/board.ts';
import { Segments } from '../ui/fields.tsx';
import { Brand } from '../ui/page.tsx';
import { Scoreboard, type SeatStatusOf, TurnTrack } from './scoreboard.tsx';

interface LayoutProps {
  status?: SeatStatusOf;
  tools?: ComponentChildren;
  /** The panel that is always in view. */
  lead: ComponentChildren;
  /** A wide screen shows all of these, and a narrow one makes them tabs. */
  panels: Record<string, VNode>;
  children: ComponentChildren;
}

/** The frame around the table, for playing, watching and replays alike. */
export function Layout({ status, tools, lead, panels, children }: LayoutProps): VNode {
  const names = Object.keys(panels);
  const open = useSignal(names[0]);
  const { view } = useBoard();
  const seq = useComputed(() => view.value.seq);
  return (
    <main class="battle" data-seq={seq}>
      <header class="top-bar">
        <Brand />
        <TurnTrack />
        <Scoreboard status={status} />
        <div class="row">{tools}</div>
      </header>
      {children}
      <div class="lead">{lead}</div>
      <nav class="tabs">
        <Segments
          label="Panels"
          value={open.value}
          options={names.map((name) => [name, name])}
          onChange={(name) => (open.value = name)}
        />
      </nav>
      {names.map((name) => (
        <div key={name} class={`slot slot-${name.toLowerCase()} ${name === open.value ? 'open' : ''}`}>
          {panels[name]}
        </div>
      ))}
    </main>
  );
}
