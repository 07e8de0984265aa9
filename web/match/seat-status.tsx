import type { VNode } from 'preact';
import type { Clock, SeatId } from '../../client-sdk/index.ts';
import { duration } from '../game/words.ts';
import { useTicks } from '../ui/hooks.ts';
import { useLive } from './live.ts';

const URGENT_MS = 20_000;

export function TimeLeft({ clock: { deadline, bank } }: { clock: Clock }): VNode | null {
  useTicks(500);
  const now = useLive().match.now();
  const left = deadline === null ? bank : deadline - now;
  if (left === null) return null;
  return (
    <span role="timer" class={`clock ${deadline === null ? '' : left < URGENT_MS ? 'urgent' : 'running'}`}>
      {duration(left)}
    </span>
  );
}

/** Whether a seat is connected, and its clock. */
export function SeatStatus({ seat }: { seat: SeatId }): VNode | null {
  const { presence, view } = useLive();
  if (view.value.seats[seat]?.scripted) return null;
  const here = presence.value.seats[seat];
  const clock = view.value.clocks[seat];
  const label = here ? 'Connected' : 'Not connected';
  return (
    <>
      <span class={here ? 'presence here' : 'presence'} role="img" aria-label={label} title={label} />
      {clock && <TimeLeft clock={clock} />}
    </>
  );
}

export function Onlookers(): VNode | null {
  const { spectators } = useLive().presence.value;
  return spectators ? <span class="muted onlookers">{spectators} watching</span> : null;
}
