/** Lists with random rules of their own, drawn from the published schema so that every word gets its turn. */

import fc from 'fast-check';
import { armyListJsonSchema } from '../../server/rules/index.ts';
import { listWith, problemsOf } from '../rules/data/own.ts';
import { blade, gun, troops } from '../rules/drill.ts';
import { machine, unitOf } from '../rules/motor-pool.ts';

const { $defs } = armyListJsonSchema();

const NAMES = [
  'Vehicle',
  'Infantry',
  'Character',
  'Troops',
  'Fearless',
  'Rage',
  'Shred',
  'Melta',
  'Stealth',
  'Jinking',
  'Assault',
  'Smash',
  'Jump',
  'Feel No Pain (4+)',
  'Rending',
  'Twin-linked',
  'Hit & Run',
  'Fleet',
  'Gets Hot',
  'Relentless',
];

function valuesOf(schema, depth = 0) {
  if (schema.$ref)
    return depth > 2 ? fc.constant({ night: false }) : valuesOf($defs[schema.$ref.split('/').at(-1)], depth + 1);
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((form) => valuesOf(form, depth)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'integer')
    return fc.integer({ min: Math.max(schema.minimum, -3), max: Math.min(schema.maximum, 12) });
  if (schema.type === 'array') return fc.array(valuesOf(schema.items, depth), { minLength: 1, maxLength: 2 });
  if (schema.type !== 'object') return fc.constantFrom(...NAMES);
  const values = Object.fromEntries(
    Object.entries(schema.properties).map(([key, each]) => [key, valuesOf(each, depth)]),
  );
  return fc
    .subarray(Object.keys(values), { minLength: 1, maxLength: Math.min(2, Object.keys(values).length) })
    .chain((keys) => fc.record(Object.fromEntries([...schema.required, ...keys].map((key) => [key, values[key]]))));
}

const { who, when, ...whats } = $defs.effect.properties;
export const WORDS = Object.keys(whats);

const TRUCK = machine('Tank, Transport');

/** One that the reader accepts, for each word in turn. */
export function validEffects(seed) {
  const terms = fc.record({ who: valuesOf(who), when: valuesOf(when) }, { requiredKeys: [] });
  const isValid = (effect) =>
    problemsOf({
      ...listWith([{ name: 'Own', effects: [effect] }]),
      units: [unitOf('Truck', { ...TRUCK, rules: ['Own'] })],
    }).length === 0;
  return WORDS.map((word, place) => {
    const effects = fc.tuple(terms, valuesOf(whats[word])).map(([given, value]) => ({ ...given, [word]: value }));
    return fc.sample(effects.filter(isValid), { seed: seed * 100 + place, numRuns: 1 })[0];
  });
}

/** A small army in which the truck has every rule, and each other unit those that suit it. */
export function listOfEffects(effects) {
  const glossary = effects.map((effect, place) => ({
    name: `Rule ${String.fromCharCode(65 + place)}`,
    effects: [effect],
  }));
  const onFoot = glossary.filter((rule) => problemsOf(listWith([rule])).length === 0).map(({ name }) => name);
  const weapons = [gun('', { type: 'Rapid Fire', range: 36, strength: 6 }), blade()];
  return {
    glossary,
    units: [
      troops('Squad', { count: 4, save: 4, weapons, rules: onFoot.filter((_, place) => place % 2) }),
      troops('Captain', {
        w: 3,
        weapons,
        rules: ['Independent Character', ...onFoot.filter((_, place) => place % 2 === 0)],
      }),
      unitOf('Truck', {
        ...TRUCK,
        weapons: [gun('Blast', { name: 'Cannon', range: 36, strength: 8 })],
        rules: glossary.map(({ name }) => name),
      }),
    ],
  };
}
