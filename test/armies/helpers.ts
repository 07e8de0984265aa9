import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { Refused } from '../../client-sdk/protocol/index.ts';
import { parseArmyFile } from '../../server/lists/index.ts';
import { readArmy } from '../../server/rules/armies/index.ts';

export const EXAMPLES = [
  'strike-force.yaml',
  'custom-units.yaml',
  'kill-team.json',
  'with-notes.yaml',
  'own-rules.yaml',
];
export const example = (name) => readFileSync(`examples/armies/${name}`, 'utf8');
export const armyOf = (file) => readArmy(parseArmyFile(file));

/** The problems that `attempt` is refused with, each as "place: message". */
export function problemsOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    expect(error.code).toBe('invalid-army');
    return error.refusal.problems!.map(({ place, message }) => `${place}: ${message}`);
  }
  return [];
}

export const TROOPER = { name: 'Guard', ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, points: 5 };
export const WALKER = { ...TROOPER, type: 'walker', t: undefined, armour: '11/11/11' };
export const RIFLE = { name: 'Rifle', range: 24, strength: 3, type: 'Rapid Fire' };
export const customList = (model = {}, unit = {}) => ({
  units: [{ name: 'Platoon', models: [{ ...TROOPER, ...model }], ...unit }],
});

/** The army's units, with each model's profile in place of its number. */
export const unitsOf = ({ units, profiles }) =>
  units.map((unit) => ({
    ...unit,
    models: unit.models.map((model) => ({ ...model, profile: profiles[model.profile] })),
  }));
