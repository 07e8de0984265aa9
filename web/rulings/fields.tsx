import type { VNode } from 'preact';
import {
  ADJUSTABLE,
  type Adjustable,
  type Adjustment,
  type AdjustmentOf,
  type Model,
  splitRule,
  type UnitId,
  type View,
} from '../../client-sdk/protocol/index.ts';
import { EffectsForm } from '../effects/effects-form.tsx';
import { isInPlay, isLost, isOnTable, modelsOf, profileOf, unitOf } from '../game/lookup.ts';
import { centreOf } from '../game/measure.ts';
import { useSession } from '../session.ts';
import { useView } from '../table/board.ts';
import { Check, NumberField, Select, toggled } from '../ui/fields.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { Problem } from '../ui/notices.tsx';

const CHARACTERISTICS: Record<Adjustable, string> = {
  ws: 'Weapon Skill',
  bs: 'Ballistic Skill',
  s: 'Strength',
  t: 'Toughness',
  w: 'Wounds or Hull Points',
  i: 'Initiative',
  a: 'Attacks',
  ld: 'Leadership',
  save: 'Armour save',
  invulnerable: 'Invulnerable save',
  front: 'Front armour',
  side: 'Side armour',
  rear: 'Rear armour',
};

const living = (view: View, unit: UnitId): Model[] => modelsOf(view, unit).filter(isInPlay);

/** An adjustment of that type to the unit, as its form first shows it. */
export function firstDraft(type: Adjustment['type'], view: View, unit: UnitId, side: number): Adjustment {
  const standing = modelsOf(view, unit).filter(isOnTable);
  const drafts: { [T in Adjustment['type']]: AdjustmentOf<T> } = {
    roll: { type: 'roll', dice: 1 },
    wounds: { type: 'wounds', model: (living(view, unit)[0] ?? modelsOf(view, unit)[0])?.id ?? 0, change: -1 },
    remove: { type: 'remove', models: [] },
    return: { type: 'return', models: [] },
    move: { type: 'move', unit, at: standing.length > 0 ? centreOf(standing) : { x: 0, y: 0 } },
    reserve: { type: 'reserve', unit, by: 'edge' },
    rule: { type: 'rule', unit, rule: 'fearless', lasts: 'turn' },
    effects: { type: 'effects', unit, effects: [{}], lasts: 'turn' },
    characteristic: { type: 'characteristic', unit, characteristic: 's', change: 1, lasts: 'turn' },
    points: { type: 'points', side, points: 1 },
  };
  return drafts[type];
}

interface FieldsProps<T extends Adjustment['type']> {
  unit: UnitId;
  draft: AdjustmentOf<T>;
  onChange: (draft: Adjustment) => unknown;
}

const signedUpTo = (most: number, up: string, down: string): (readonly [number, string])[] =>
  Array.from({ length: most * 2 }, (_, n) => (n < most ? most - n : most - n - 1)).map((change) => [
    change,
    `${change > 0 ? up : down}${Math.abs(change)}`,
  ]);

function Whom({ unit, draft, onChange }: FieldsProps<'move' | 'rule' | 'characteristic' | 'effects'>): VNode | null {
  const models = living(useView(), unit);
  if (models.length < 2) return null;
  return (
    <Select
      label="Models"
      value={draft.model}
      options={[[undefined, 'The whole unit'], ...models.map(({ id, name }) => [id, name] as const)]}
      onChange={(model) => onChange({ ...draft, model })}
    />
  );
}

function Lasts({ draft, onChange }: FieldsProps<'rule' | 'characteristic' | 'effects'>): VNode {
  return (
    <Select
      label="For"
      value={draft.lasts}
      options={[
        ['phase', 'This phase'],
        ['turn', 'This turn'],
        ['next-turn', 'Until its side’s next turn'],
        ['game', 'The rest of the game'],
      ]}
      onChange={(lasts) => onChange({ ...draft, lasts })}
    />
  );
}

function Some({ unit, draft, onChange }: FieldsProps<'remove' | 'return'>): VNode {
  const models = modelsOf(useView(), unit).filter(draft.type === 'remove' ? isInPlay : isLost);
  if (models.length === 0) return <p class="hint">This unit has no such models.</p>;
  return (
    <fieldset class="checks" aria-label="Models">
      {models.map(({ id, name }) => (
        <Check
          label={name}
          value={draft.models.includes(id)}
          onChange={(on) => onChange({ ...draft, models: toggled(draft.models, id, on) })}
        />
      ))}
    </fieldset>
  );
}

function RuleFields(props: FieldsProps<'rule'>): VNode {
  const { draft, onChange } = props;
  const { rules: all, giveable } = useSession().catalogue;
  const rules = all.filter(({ id, kind }) => (kind === 'model' || kind === 'weapon') && giveable?.includes(id));
  const { id, parameter } = splitRule(draft.rule);
  const chosen = rules.find((rule) => rule.id === id);
  return (
    <>
      <Select
        label="Rule"
        value={id}
        options={rules.toSorted((a, b) => a.name.localeCompare(b.name)).map((rule) => [rule.id, rule.name])}
        onChange={(rule = '') => onChange({ ...draft, rule })}
      />
      {chosen?.parameter && (
        <label class="field-row">
          <span>Its value</span>
          <input
            placeholder={chosen.parameter}
            value={parameter ?? ''}
            onInput={({ currentTarget: { value } }) =>
              onChange({ ...draft, rule: value ? `${id}:${value}` : chosen.id })
            }
          />
        </label>
      )}
      <p class="hint">{chosen?.summary.replaceAll('{}', parameter ?? chosen.parameter ?? '')}</p>
      <Whom {...props} />
      <Lasts {...props} />
    </>
  );
}

function CharacteristicFields(props: FieldsProps<'characteristic'>): VNode {
  const { unit, draft, onChange } = props;
  const view = useView();
  const armoured = modelsOf(view, unit).some((model) => profileOf(view, model).armour);
  const lacking: Adjustable[] = armoured ? ['t', 'save'] : ['front', 'side', 'rear'];
  return (
    <>
      <Select
        label="Characteristic"
        value={draft.characteristic}
        options={ADJUSTABLE.filter((key) => !lacking.includes(key)).map((key) => [key, CHARACTERISTICS[key]])}
        onChange={(characteristic) => onChange({ ...draft, characteristic })}
      />
      <Select
        label="Change"
        value={draft.change}
        options={signedUpTo(5, 'Better by ', 'Worse by ')}
        onChange={(change) => onChange({ ...draft, change })}
      />
      <Whom {...props} />
      <Lasts {...props} />
    </>
  );
}

function EffectFields(props: FieldsProps<'effects'>): VNode {
  const { unit, draft, onChange } = props;
  const { client } = useSession();
  const { value: options, error } = useLoaded(() => client.armyOptions(), []);
  const { army } = unitOf(useView(), unit);
  const { type, effects, lasts } = draft;
  const forArmy = draft.army !== undefined;
  return (
    <>
      <Check
        label="For every model in its army"
        value={forArmy}
        onChange={(all) => onChange({ type, effects, lasts, ...(all ? { army } : { unit }) })}
      />
      {!forArmy && <Whom {...props} />}
      {options && (
        <EffectsForm
          schemas={options.effects}
          value={effects}
          onChange={(changed) => onChange({ ...draft, effects: [...changed] })}
        />
      )}
      {error !== undefined && <Problem error={error} />}
      <Lasts {...props} />
    </>
  );
}

export function AdjustmentFields({ unit, draft, onChange }: FieldsProps<Adjustment['type']>): VNode {
  const view = useView();
  const shared = { unit, onChange };
  switch (draft.type) {
    case 'roll':
      return (
        <>
          <NumberField
            label="Dice"
            min={1}
            max={100}
            value={draft.dice}
            onChange={(dice) => onChange({ ...draft, dice })}
          />
          <Select
            label="Read as"
            value={draft.target ?? `D${draft.sides ?? 6}`}
            options={[
              ['D6', 'D6s, added up'],
              ['D3', 'D3s, added up'],
              ...[2, 3, 4, 5, 6].map((n) => [n, `Each needs ${n}+`] as const),
            ]}
            onChange={(how) =>
              onChange({
                type: 'roll',
                dice: draft.dice,
                ...(typeof how === 'number' ? { target: how } : how === 'D3' && { sides: 3 }),
              })
            }
          />
        </>
      );
    case 'effects':
      return <EffectFields {...shared} draft={draft} />;
    case 'wounds':
      return (
        <>
          <Select
            label="Model"
            value={draft.model}
            options={living(view, unit).map(({ id, name, wounds }) => [id, `${name} (${wounds} left)`])}
            onChange={(model) => onChange({ ...draft, model })}
          />
          <Select
            label="Change"
            value={draft.change}
            options={signedUpTo(6, 'Regains ', 'Loses ')}
            onChange={(change) => onChange({ ...draft, change })}
          />
        </>
      );
    case 'remove':
      return <Some {...shared} draft={draft} />;
    case 'return':
      return (
        <>
          <Some {...shared} draft={draft} />
          <Check
            label="With one Wound each"
            value={draft.wounds === 1}
            onChange={(on) => onChange({ ...draft, wounds: on ? 1 : undefined })}
          />
          <p class="hint">Click the table to say where, if it matters.</p>
        </>
      );
    case 'move':
      return (
        <>
          <Whom {...shared} draft={draft} />
          <p class="hint">Click the table to say where.</p>
        </>
      );
    case 'reserve':
      return (
        <Select
          label="To return"
          value={draft.by}
          options={[
            ['edge', 'From its own edge'],
            ['outflank', 'By Outflanking'],
            ['deep-strike', 'By Deep Strike'],
          ]}
          onChange={(by) => onChange({ ...draft, by })}
        />
      );
    case 'rule':
      return <RuleFields {...shared} draft={draft} />;
    case 'characteristic':
      return <CharacteristicFields {...shared} draft={draft} />;
    case 'points':
      return (
        <>
          <Select
            label="Side"
            value={draft.side}
            options={view.sides.map(({ name }, side) => [side, name])}
            onChange={(side) => onChange({ ...draft, side })}
          />
          <NumberField
            label="Points"
            min={-10_000}
            max={10_000}
            value={draft.points}
            onChange={(points) => onChange({ ...draft, points })}
          />
        </>
      );
  }
}
