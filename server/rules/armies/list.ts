import { type Army, LIMITS } from '../../../client-sdk/protocol/index.ts';
import { sum } from '../core/lists.ts';
import { appoint, specialistEntries } from './appointments.ts';
import { Armoury } from './armoury.ts';
import { catalogueUnit, unitKey } from './catalogue-unit.ts';
import { type CustomUnitEntry, customUnit, customUnitEntry } from './custom-unit.ts';
import { customWeapon } from './custom-weapon.ts';
import { checkStatedPoints, type DraftUnit, enlist, sizeOf } from './draft.ts';
import { described, type Field, hasKey, label, listOf, type Placed, placed, points, record, text } from './fields.ts';
import { Place, refusal } from './place.ts';

const MOST_WEAPONS = 100;

/** A custom unit waits for the list's weapons, which may come after it. Null marks a unit that could not be read. */
const unitEntry: Field<DraftUnit | Placed<CustomUnitEntry> | null> = {
  schema: { anyOf: [unitKey.schema, { $ref: '#/$defs/catalogueUnit' }, { $ref: '#/$defs/customUnit' }] },
  read(value, at) {
    const custom = !hasKey(value, 'unit') && ['models', 'model', 'slot'].some((key) => hasKey(value, key));
    return (custom ? placed(customUnitEntry) : catalogueUnit).read(value, at) ?? null;
  },
};

const armyList = record(
  'an army list',
  {
    $schema: described('For editors.', text),
    name: label,
    points: described('Checked against the total, if given.', points(0)),
    units: listOf(unitEntry, 1, LIMITS.modelsPerArmy),
    weapons: described(
      'Weapons that custom models can name.',
      listOf({ ...placed(customWeapon), schema: { $ref: '#/$defs/weapon' } }, 0, MOST_WEAPONS),
    ),
    warlord: described("The model to suggest as Warlord, or as a Kill Team's Leader.", placed(text)),
    specialists: described("The models to suggest as a Kill Team's Specialists.", specialistEntries),
  },
  ['units'],
  { warlord: ['leader'] },
);

export function armyListJsonSchema(): object {
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'Hellfire army list',
    description: 'The usual spelling of a list. The server also reads other letter cases, spacing and short forms.',
    ...armyList.schema,
    $defs: { catalogueUnit: catalogueUnit.schema, customUnit: customUnitEntry.schema, weapon: customWeapon.schema },
  };
}

/** Reads and prices a list, or refuses it with all its problems. */
export function readList(value: unknown): Army {
  const at = new Place();
  const list = armyList.read(value, at) ?? {};
  const armoury = new Armoury(list.weapons ?? []);
  const read = (list.units ?? []).map((unit) => (unit && 'at' in unit ? customUnit(unit, armoury) : unit));
  const drafts = read.filter((unit) => unit !== null && unit !== undefined);
  const groups = drafts.flatMap((unit) => unit.groups);

  const size = sizeOf(groups);
  if (size > LIMITS.modelsPerArmy) {
    at.child('units').refuse(`The army has ${size} models; the limit is ${LIMITS.modelsPerArmy}.`);
    throw refusal(at.problems, { measured: size, limit: LIMITS.modelsPerArmy });
  }

  const enlisted = enlist(drafts);
  const { units } = enlisted;
  const total = sum(units, (unit) => unit.points);
  // While anything else is wrong, these would only be echoes of it.
  if (at.problems.length === 0) {
    checkStatedPoints(list.points, total, at);
    armoury.refuseUnused();
  }
  const appointments = units.length > 0 && units.length === read.length ? appoint(enlisted, list) : {};
  if (at.problems.length > 0) throw refusal(at.problems);

  return {
    name: list.name ?? 'Unnamed army',
    points: total,
    custom: units.some((unit) => unit.key === 'custom'),
    ...enlisted,
    weapons: Object.fromEntries(groups.flatMap((group) => group.weapons).map((weapon) => [weapon.id, weapon])),
    ...appointments,
  };
}
