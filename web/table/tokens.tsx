import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Circle, Model, View } from '../../client-sdk/index.ts';
import { isOnTable, profileOf, sideOf, unitOf, weaponsOf } from '../game/lookup.ts';
import { along, ORIGIN } from '../game/measure.ts';
import { useView } from './board.ts';
import { Base, glyphFor, type Rank, SYMBOL_RADIUS } from './symbols.tsx';

/** One transform to a model: the browser pays for each on every frame of a drag. */
export const placed = ({ x, y, r }: Circle): string => `translate(${x}px,${y}px) scale(${r / SYMBOL_RADIUS})`;

function rankOf(view: View, model: Model): Rank | undefined {
  if (view.armies.some(({ warlord }) => warlord === model.id)) return 'warlord';
  if (model.skill) return 'specialist';
  const { rules } = profileOf(view, model);
  return rules.includes('character') || rules.includes('independent-character') ? 'character' : undefined;
}

export function portraitOf(view: View, model: Model): Parameters<typeof Base>[0] {
  const profile = profileOf(view, model);
  return { side: sideOf(view, model), glyph: glyphFor(profile, weaponsOf(view, profile)), rank: rankOf(view, model) };
}

/** A model as it looks on the table, before it is `placed`. */
export function Figure({
  view,
  model,
  facing = model.facing,
}: {
  view: View;
  model: Model;
  facing?: number | undefined;
}): VNode {
  const { w, armour } = profileOf(view, model);
  const pips =
    w > 1
      ? Array.from({ length: w }, (_, n) => along(ORIGIN, (armour ? facing + 180 : 90) + ((w - 1) / 2 - n) * 25, 9))
      : [];
  return (
    <>
      <circle r={SYMBOL_RADIUS} cx="1" cy="1.6" class="token-shadow" />
      <Base {...portraitOf(view, model)} />
      {armour && (
        <path
          d="M6.8-6.8A9.6 9.6 0 0 1 9.3-2.2L12.6 0L9.3 2.2A9.6 9.6 0 0 1 6.8 6.8"
          class="prow"
          transform={`rotate(${facing})`}
        />
      )}
      {pips.map(({ x, y }, n) => (
        <circle cx={x} cy={y} r={armour ? 1.3 : 1.8} class={n < model.wounds ? 'pip' : 'pip lost'} />
      ))}
    </>
  );
}

/** A step changes few models, and the view shares the rest, so most tokens need no new drawing. */
function Token({ view, model }: { view: View; model: Model }): VNode {
  const classes = ['token', ...unitOf(view, model.unit).conditions].join(' ');
  return useMemo(
    () => (
      <g class={classes} data-model={model.id} style={{ transform: placed(model) }}>
        <Figure view={view} model={model} />
      </g>
    ),
    [model, classes, view.armies],
  );
}

export function Tokens(): VNode {
  const view = useView();
  return (
    <>
      <g class="fallen">
        {view.models
          .filter(({ status }) => status === 'slain')
          .map(({ id, x, y, r }) => (
            <circle key={id} cx={x} cy={y} r={r * 1.3} />
          ))}
      </g>
      {view.models.filter(isOnTable).map((model) => (
        <Token key={model.id} view={view} model={model} />
      ))}
    </>
  );
}
