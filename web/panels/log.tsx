import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeEvent, type GameEvent, type Roll, type StepEvents, type View } from '../../client-sdk/index.ts';
import { useBoard } from '../table/board.ts';
import { Button } from '../ui/fields.tsx';
import { Feed } from './feed.tsx';

const STEPS_SHOWN = 40;

/** The pips of each face, on a 3 × 3 grid counted from its top left. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

function Die({ face, failed }: { face: number; failed: boolean }): VNode {
  const pips = [...(PIPS[face] ?? '')]
    .map(Number)
    .map((cell) => `M${2.6 + (cell % 3) * 2.4} ${2.6 + Math.floor(cell / 3) * 2.4}h0`);
  return (
    <svg class={failed ? 'die failed' : 'die'} viewBox="0 0 10 10" role="img" aria-label={String(face)}>
      <path d={pips.join('')} />
    </svg>
  );
}

/** The SDK's sentence for a roll, with its dice drawn. */
function RollLine({ roll: { dice, sides, target, total, passed }, text }: { roll: Roll; text: string }): VNode {
  const written = `[${dice.join(' ')}]`;
  const at = text.lastIndexOf(written);
  if (sides !== undefined || at < 0) return <>{text}</>;
  const failed = (face: number): boolean =>
    total === undefined && target !== undefined ? face < target : passed === 0;
  return (
    <>
      {text.slice(0, at)}
      <span class="dice">
        {dice.map((face) => (
          <Die face={face} failed={failed(face)} />
        ))}
      </span>
      <b>{text.slice(at + written.length).replace(/^,/, '')}</b>
    </>
  );
}

function sideBehind(event: GameEvent, view: View): number | null | undefined {
  if ('side' in event) return event.side;
  return 'unit' in event && event.unit !== undefined ? view.units[event.unit]?.side : undefined;
}

function StepLines({ events }: { events: readonly GameEvent[] }): VNode {
  const view = useBoard().view.peek();
  return useMemo(
    () => (
      <>
        {events.map((event) => {
          const text = describeEvent(event, view);
          return (
            text && (
              <li class={`logged-${event.type} side-${sideBehind(event, view)}`}>
                {event.type === 'roll' ? <RollLine roll={event} text={text} /> : text}
              </li>
            )
          );
        })}
      </>
    ),
    [events],
  );
}

export function Log({ steps }: { steps: ReadonlySignal<readonly StepEvents[]> }): VNode {
  const shown = useSignal(STEPS_SHOWN);
  return (
    <section class="panel log">
      <h2>Battle log</h2>
      <Feed label="Battle log">
        {steps.value.length > shown.value && (
          <li>
            <Button tone="quiet" onClick={() => (shown.value += STEPS_SHOWN * 2)}>
              Earlier
            </Button>
          </li>
        )}
        {steps.value.slice(-shown.value).map(({ seq, events }) => (
          <StepLines key={seq} events={events} />
        ))}
      </Feed>
    </section>
  );
}
