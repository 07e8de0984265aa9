import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { encloses } from '../game/measure.ts';
import { spell } from '../game/words.ts';
import { Dialog } from '../ui/dialog.tsx';
import { IconButton } from '../ui/icon.tsx';
import { type Tool, useBoard, useView } from './board.ts';
import { Emblem, GLYPHS, type Glyph, RANKS, type Rank } from './symbols.tsx';

const GESTURES = [
  ['Drag a unit', 'Plan its move, as a formation'],
  ['Click the ground', 'Send the chosen unit towards there'],
  ['Drag the ground', 'Pan'],
  ['Wheel, pinch, + and −', 'Zoom. F closes in on the chosen unit, and 0 shows the whole table'],
  ['Arrow keys', 'Move the chosen unit by 1″, or 0.1″ with Shift'],
  ['Enter, Escape', 'Confirm or cancel a plan'],
  ['Alt and click', 'Ping a spot for everyone'],
];

function Key(): VNode {
  return (
    <>
      <ul class="key">
        {useView().sides.map(({ name }, side) => (
          <li>
            <Emblem side={side} /> {name}
          </li>
        ))}
      </ul>
      <ul class="key">
        {(Object.keys(GLYPHS) as Glyph[]).map((glyph) => (
          <li>
            <Emblem side={0} glyph={glyph} /> {GLYPHS[glyph].name}
          </li>
        ))}
        {(Object.keys(RANKS) as Rank[]).map((rank) => (
          <li>
            <Emblem side={0} rank={rank} /> {RANKS[rank].name}
          </li>
        ))}
      </ul>
      <p class="muted">Dots on a base are Wounds or Hull Points. A vehicle’s bright arc is its front.</p>
      <dl class="facts">
        {GESTURES.map(([gesture, effect]) => (
          <>
            <dt>{gesture}</dt>
            <dd>{effect}</dd>
          </>
        ))}
      </dl>
    </>
  );
}

export function Toolbar({ canPing }: { canPing: boolean }): VNode {
  const board = useBoard();
  const { tool, camera, selected } = board;
  const help = useSignal(false);
  const toggle = (name: Tool & ('ruler' | 'ping')): VNode => (
    <IconButton
      icon={name}
      label={spell(name)}
      pressed={tool.value === name}
      onClick={() => (tool.value = tool.value === name ? 'hand' : name)}
    />
  );
  return (
    <div class="toolbar" role="toolbar" aria-label="Table tools">
      {toggle('ruler')}
      {canPing && toggle('ping')}
      <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoomBy(1.4)} />
      <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / 1.4)} />
      <IconButton
        icon="lens"
        label="Close in on the selected unit"
        disabled={selected.value === null}
        onClick={() => board.closeIn()}
      />
      <IconButton icon="fit" label="Show the whole table" onClick={() => camera.fit()} />
      <IconButton icon="help" label="Key and controls" onClick={() => (help.value = true)} />
      {help.value && (
        <Dialog title="Key and controls" onClose={() => (help.value = false)}>
          <Key />
        </Dialog>
      )}
    </div>
  );
}

/** Names the terrain under the mouse, and what it does. */
export function TerrainNote(): VNode | null {
  const { cursor, view } = useBoard();
  const piece = useComputed(() => {
    const at = cursor.value;
    return at && view.value.terrain.findLast(({ corners }) => encloses(corners, at));
  }).value;
  if (!piece) return null;
  const effects = [
    piece.impassable && 'impassable',
    piece.difficult && 'difficult',
    piece.blocksSight && 'blocks sight',
    piece.cover && `${piece.cover}+ cover`,
  ];
  return (
    <p class="terrain-note">
      <b>{spell(piece.kind)}</b> {effects.filter(Boolean).join(' · ') || 'open ground'}
    </p>
  );
}
