import { describe, expect, test } from 'vitest';
import { ARMY_PRESETS, checkArmy, presetArmy } from '../../server/rules/armies/index.ts';
import { muster } from '../../server/rules/index.ts';
import { lineUp } from '../../server/simulation/index.ts';
import { problemsOf, unitsOf } from './helpers.ts';

const modelsOf = (id) => unitsOf(presetArmy(id)).flatMap((unit) => unit.models);
const mainWeapons = (unit) => unit.models.map(({ profile }) => profile.weapons[0]);

test('the boxed units have their published sizes, points and victory points', () => {
  const units = ['dark-angels', 'chaos'].flatMap((id) => unitsOf(presetArmy(id)));
  expect(units.map((unit) => [unit.key, unit.models.length, unit.points, unit.victoryPoints])).toEqual([
    ['balthasar', 1, 115, 3],
    ['turmiel', 1, 65, 2],
    ['raphael', 10, 195, 1],
    ['barachiel', 5, 245, 1],
    ['arion', 3, 105, 1],
    ['kranon', 1, 110, 3],
    ['ravagers', 6, 193, 1],
    ['helbrute', 1, 100, 2],
    ['tetchvar', 10, 65, 1],
    ['anarkus', 10, 55, 1],
  ]);
  expect([presetArmy('dark-angels').points, presetArmy('chaos').points]).toEqual([725, 523]);
});

test('Squad Raphael is armed as its reference sheet says', () => {
  const squad = unitsOf(presetArmy('dark-angels'))[2]!;
  expect(mainWeapons(squad)).toEqual(['plasma-pistol', 'plasma-cannon', 'plasma-gun', ...Array(7).fill('boltgun')]);
  expect(squad.models[0]).toMatchObject({
    name: 'Raphael',
    profile: { ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, save: 3 },
  });
  expect(squad.models[0]!.profile.weapons).toEqual(['plasma-pistol', 'chainsword', 'frag-grenade', 'krak-grenade']);
});

test('every Dark Angel knows no fear, and Kranon buys his 5+ invulnerable save', () => {
  expect(modelsOf('dark-angels').every(({ profile }) => profile.rules.includes('no-fear'))).toBe(true);
  expect(modelsOf('chaos').some(({ profile }) => profile.rules.includes('no-fear'))).toBe(false);
  expect(modelsOf('chaos')[0]!.profile.invulnerable).toBe(5);
});

test('the Long Road meets eight squads of five, with leaders and special weapons only at the last', () => {
  const [guns, pistols] = [Array(4).fill('autogun'), Array(4).fill('autopistol')];
  const wave = [
    ['autogun', ...guns],
    ['autopistol', ...pistols],
  ];
  const units = unitsOf(presetArmy('long-road-cultists'));
  expect(units.map(mainWeapons)).toEqual([
    ...wave,
    ...wave,
    ['shotgun', ...guns],
    ['heavy-stubber', ...guns],
    ['autopistol', ...pistols],
    ['flamer', ...pistols],
  ]);
  expect(units.flatMap((unit, index) => (unit.models[0]!.profile.rules.includes('character') ? index : []))).toEqual([
    4, 6,
  ]);
});

test('the ambushers are Raphael, a plasma cannon and three boltguns', () => {
  expect(unitsOf(presetArmy('ambush-angels')).map(mainWeapons)).toEqual([
    ['plasma-pistol', 'plasma-cannon', 'boltgun', 'boltgun', 'boltgun'],
  ]);
});

test.each([
  ['carnage-', 750],
  ['carnage-1500-', 1500],
])('the four %s presets are within a twentieth of %i points, and led by characters', (prefix, cap) => {
  for (const number of [1, 2, 3, 4]) {
    const army = presetArmy(prefix + number);
    const { points, warlord } = army;
    expect(points).toBeLessThanOrEqual(cap);
    expect(points * 1.05).toBeGreaterThanOrEqual(cap);
    expect(unitsOf(army)[warlord!.unit]!.models[warlord!.model]!.profile.rules).toContain('character');
  }
});

test.each(['raphael', 'ravagers', 'sects', 'arion'])('kill-team-%s is a legal team with three Specialists', (name) => {
  const army = presetArmy(`kill-team-${name}`);
  expect(problemsOf(() => checkArmy(army, { killTeam: true }))).toEqual([]);
  expect(army.specialists).toHaveLength(3);
});

test.each(ARMY_PRESETS.map(({ id }) => id))('%s names its models apart and lists exactly their weapons', (id) => {
  const models = modelsOf(id);
  expect(new Set(models.map(({ name }) => name)).size).toBe(models.length);
  expect(new Set(Object.keys(presetArmy(id).weapons))).toEqual(
    new Set(models.flatMap(({ profile }) => profile.weapons)),
  );
  expect(JSON.parse(JSON.stringify(presetArmy(id)))).toStrictEqual(presetArmy(id));
});

test('an unknown preset is refused with the nearest', () => {
  expect(problemsOf(() => presetArmy('dark-angles'))).toEqual([
    'army: "dark-angles" is no preset army. The nearest is "dark-angels".',
  ]);
});

describe.each(ARMY_PRESETS.flatMap(({ id, faction }) => (faction ? id : [])))('%s', (id) => {
  const cap = Number(id.match(/\d+$/)?.[0] ?? 200);

  test('is within a twentieth of its points, has no notes, and needs no confirming', () => {
    const { points, notes, custom } = presetArmy(id);
    expect([points <= cap, points >= cap * 0.95, notes, custom]).toEqual([true, true, undefined, false]);
  });

  test(`has room in ${cap === 200 ? 'Head Hunt' : 'a corner of Carnage'}`, () => {
    const { setup } = lineUp({ mission: cap === 200 ? 'head-hunt' : 'carnage', bots: ['random'], armies: [id] });
    expect(muster(setup).armies[0]!.points).toBe(presetArmy(id).points);
  });
});
