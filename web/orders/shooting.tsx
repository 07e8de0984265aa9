import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Answers, Order, Shot, UnitId, WeaponId } from '../../client-sdk/index.ts';
import { groupOf, modelOf, profileOf, weaponName } from '../game/lookup.ts';
import { useBoard, useHand, useView } from '../table/board.ts';
import { Button, Check, Segments, Select } from '../ui/fields.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Problem } from '../ui/notices.tsx';
import { useAnswer, useCheck } from './asking.ts';
import { LinesOfFire, VolleyOdds } from './odds.tsx';
import { type ControlProps, EndPhase, Send, UnitChips, useActor, Verdict, Warnings } from './parts.tsx';
import { Plan } from './plan.ts';
import { Planner } from './planner.tsx';
import { useTarget } from './targeting.tsx';

type UnitProps = ControlProps<'shoot'> & { unit: UnitId };

interface LoadoutProps {
  options: Answers['volley']['options'];
  fire: readonly Shot[];
  onChange: (fire: Shot[]) => unknown;
}

/** Each model's weapon, the order of firing, and the aim of blasts and templates. */
function Loadout({ options, fire, onChange }: LoadoutProps): VNode {
  const view = useView();
  const aiming = useSignal<Shot | null>(null);
  const sequence = [...new Set(fire.map(({ weapon }) => weapon))];
  const inOrder = (shots: readonly Shot[], order: readonly WeaponId[]): Shot[] => {
    const place = ({ weapon }: Shot): number => (order.includes(weapon) ? order.indexOf(weapon) : order.length);
    return shots.toSorted((a, b) => place(a) - place(b));
  };
  const arm = (model: number, weapons: readonly WeaponId[]): unknown =>
    onChange(
      inOrder(
        [...fire.filter((shot) => shot.model !== model), ...weapons.map((weapon) => ({ model, weapon }))],
        sequence,
      ),
    );
  const isAiming = ({ model, weapon }: Shot): boolean =>
    aiming.value?.model === model && aiming.value.weapon === weapon;
  const marked = fire.filter(({ weapon }) =>
    view.weapons[weapon]?.rules.some((rule) => rule === 'blast' || rule === 'template'),
  );

  useHand({
    tap(aim) {
      if (!aiming.value) return false;
      onChange(fire.map((shot) => (isAiming(shot) ? { ...shot, aim } : shot)));
      aiming.value = null;
      return true;
    },
  });

  return (
    <details>
      <summary>Choose weapons and aim</summary>
      <div class="form compact">
        {options.map(({ model, weapons }) => {
          const firer = modelOf(view, model);
          const firing = fire.filter((shot) => shot.model === model).map(({ weapon }) => weapon);
          const choices = [...new Set(weapons)];
          if (profileOf(view, firer).armour) {
            return choices.map((weapon) => (
              <Check
                label={weaponName(view, weapon)}
                value={firing.includes(weapon)}
                onChange={(on) =>
                  arm(
                    model,
                    weapons.filter((other) => (other === weapon ? on : firing.includes(other))),
                  )
                }
              />
            ));
          }
          return (
            <Select<WeaponId | null>
              label={firer.name}
              value={firing[0] ?? null}
              options={[...choices.map((weapon) => [weapon, weaponName(view, weapon)] as const), [null, 'Hold fire']]}
              onChange={(weapon) => arm(model, weapon ? [weapon] : [])}
            />
          );
        })}
        {sequence.length > 1 && (
          <ol class="sequence" aria-label="Order of firing">
            {sequence.map((weapon, n) => (
              <li>
                {weaponName(view, weapon)}
                {n > 0 && (
                  <IconButton
                    icon="up"
                    label={`Fire ${weaponName(view, weapon)} earlier`}
                    onClick={() => onChange(inOrder(fire, sequence.toSpliced(n, 1).toSpliced(n - 1, 0, weapon)))}
                  />
                )}
              </li>
            ))}
          </ol>
        )}
        {marked.map((shot) => (
          <Button onClick={() => (aiming.value = isAiming(shot) ? null : shot)}>
            {isAiming(shot) ? 'Click an enemy model to aim' : `Aim the ${weaponName(view, shot.weapon)}`}
          </Button>
        ))}
      </div>
    </details>
  );
}

function Volley({ decision, unit, target }: UnitProps & { target: UnitId }): VNode {
  const fire = useSignal<Shot[] | undefined>(undefined);
  const usual = useAnswer({ type: 'volley', unit, target });
  const custom = useAnswer(fire.value ? { type: 'volley', unit, target, fire: fire.value } : null);
  const { answer: volley, error } = custom.answer || custom.error ? custom : usual;
  return (
    <>
      <Warnings warnings={volley?.warnings ?? []} />
      {volley && <VolleyOdds volley={volley} target={target} />}
      {volley && <LinesOfFire volley={volley} target={target} />}
      {usual.answer && (
        <Loadout
          options={usual.answer.options.filter(({ weapons }) => weapons.length)}
          fire={fire.value ?? usual.answer.fire}
          onChange={(shots) => (fire.value = shots)}
        />
      )}
      {error !== undefined && <Problem error={error} />}

      <div class="actions">
        <Send decision={decision} order={{ type: 'shoot', unit, target, fire: fire.value }} confirms disabled={!volley}>
          Fire
        </Send>
      </div>
    </>
  );
}

function Shoot({ decision, unit, targets }: UnitProps & { targets: readonly UnitId[] }): VNode {
  const { target, chips } = useTarget(unit, targets);
  if (target === null) return <p class="hint">No enemy is in range and in sight.</p>;
  return (
    <>
      {chips}
      <Volley key={target} decision={decision} unit={unit} target={target} />
    </>
  );
}

function Run({ decision, unit }: UnitProps): VNode {
  const order: Order = { type: 'run', unit };
  return (
    <>
      <p class="hint">Roll for the distance, then move, instead of shooting.</p>
      <Verdict check={useCheck(decision, order)} />
      <div class="actions">
        <Send decision={decision} order={order} confirms>
          Roll to Run
        </Send>
      </div>
    </>
  );
}

function TurboBoost({ decision, unit }: UnitProps): VNode {
  const plan = useMemo(() => new Plan(), []);
  return (
    <>
      <p class="hint">Drag the unit, or click where it should go.</p>
      <Planner
        decision={decision}
        plan={plan}
        order={{ type: 'turbo-boost', unit }}
        models={groupOf(useView(), unit)}
        range={decision.boostRange ?? Infinity}
        exit={decision.exit}
      />
    </>
  );
}

function Shooter({ decision, unit }: UnitProps): VNode | null {
  const chosen = useSignal<'Shoot' | 'Run' | 'Turbo-boost' | null>(null);
  const { answer, error } = useAnswer(decision.units.includes(unit) ? { type: 'targets', unit } : null);
  const able = [
    ['Shoot', decision.units],
    ['Run', decision.run],
    ['Turbo-boost', decision.boost],
  ] as const;
  const deeds = able.filter(([, units]) => units.includes(unit)).map(([deed]) => [deed, deed] as const);
  const deed = chosen.value ?? deeds[0]?.[0] ?? null;
  return (
    <>
      {deeds.length > 1 && (
        <Segments
          label="What the unit does"
          options={deeds}
          value={deed}
          onChange={(value) => (chosen.value = value)}
        />
      )}
      {error !== undefined && <Problem error={error} />}
      {deed === 'Shoot' && answer && <Shoot decision={decision} unit={unit} targets={answer.shoot} />}
      {deed === 'Run' && <Run decision={decision} unit={unit} />}
      {deed === 'Turbo-boost' && <TurboBoost decision={decision} unit={unit} />}
    </>
  );
}

export function ShootPhaseControl({ decision }: ControlProps<'shoot'>): VNode {
  const board = useBoard();
  const units = [...new Set([...decision.units, ...decision.run, ...decision.boost])];
  const unit = useActor(units, true);
  return (
    <>
      <UnitChips label="Yet to act" tone="ready" units={units} chosen={unit} onChoose={(id) => board.pick(id)} />
      {unit === null ? (
        <p class="hint">Choose an outlined unit.</p>
      ) : (
        <Shooter key={unit} decision={decision} unit={unit} />
      )}
      <EndPhase decision={decision}>End shooting</EndPhase>
    </>
  );
}
