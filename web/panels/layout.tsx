import { signal, useComputed, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useBoard } from '../table/board.ts';
import { Segments } from '../ui/fields.tsx';
import { remembered } from '../ui/hooks.ts';
import { IconButton } from '../ui/icon.tsx';
import { Brand } from '../ui/page.tsx';
import { Scoreboard, type SeatStatusOf, TurnTrack } from './scoreboard.tsx';

const narrowScreen = matchMedia('(max-width: 1239px)');
const narrow = signal(narrowScreen.matches);
narrowScreen.addEventListener('change', ({ matches }) => (narrow.value = matches));
const prefersTabs = remembered('bigger-table', false);

interface LayoutProps {
  status?: SeatStatusOf;
  tools?: ComponentChildren;
  /** The panel that is always in view. */
  lead: ComponentChildren;
  /** A wide screen shows all of these, and a narrow one makes them tabs. */
  panels: Record<string, VNode>;
  /** Lines of chat so far. A closed tab shows that there are new ones. */
  said?: number;
  children: ComponentChildren;
}

/** The frame around the table, for playing, watching and replays alike. */
export function Layout({ status, tools, lead, panels, said = 0, children }: LayoutProps): VNode {
  const names = Object.keys(panels);
  const open = useSignal(names[0]);
  const read = useRef(said);
  if (open.value === 'Chat') read.current = said;
  const titleOf = (name: string): string =>
    name === 'Chat' && said > read.current ? `Chat (${said - read.current})` : name;
  const { view } = useBoard();
  const seq = useComputed(() => view.value.seq);
  return (
    <main class={narrow.value || prefersTabs.value ? 'battle tabbed' : 'battle'} data-seq={seq}>
      <header class="top-bar">
        <Brand />
        <TurnTrack />
        <Scoreboard status={status} />
        <div class="row">
          {tools}
          {!narrow.value && (
            <IconButton
              icon="panels"
              label="Bigger table"
              pressed={prefersTabs.value}
              onClick={() => (prefersTabs.value = !prefersTabs.value)}
            />
          )}
        </div>
      </header>
      {children}
      <div class="lead">{lead}</div>
      <nav class="tabs">
        <Segments
          label="Panels"
          value={open.value}
          options={names.map((name) => [name, titleOf(name)])}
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
