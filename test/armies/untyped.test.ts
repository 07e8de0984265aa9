import { expect, test } from 'vitest';
import { readArmy } from '../../server/rules/armies/index.ts';
import { customList, problemsOf, RIFLE } from './helpers.ts';

const read = (model) => readArmy(customList(model));
const armedWith = (type: string, more = {}) => read({ weapons: [{ ...RIFLE, range: '12-60', type, ...more }] });

test.each(['', '-', null])('a unit type of %j reads as if it were left out', (type) => {
  expect(read({ type })).toEqual(read({}));
  expect(read({ type, t: undefined, armour: '12/12/10' }).profiles[0]).toMatchObject({ types: ['walker'], ws: 3 });
});

test.each([
  ['Apocalyptic Barrage (4), Pinning', 4],
  ['Pinning, Apocalyptic Barrage 12', 12],
  ['Apocalyptic Barrage, Pinning', 1],
])('"%s" is played as a Heavy weapon, with a note', (type, shots) => {
  const { weapons, notes } = armedWith(type);
  expect(weapons).toEqual(armedWith(`Heavy ${shots}, Large Blast, Barrage, Pinning`).weapons);
  expect(notes).toContainEqual(
    expect.objectContaining({ kind: 'assumed', message: `Rifle is played as Heavy ${shots}.` }),
  );
});

test('an Apocalyptic Barrage keeps a type that is given', () => {
  expect(Object.values(armedWith('Ordnance 2, Apocalyptic Barrage (4)').weapons)).toMatchObject([
    { type: 'ordnance', shots: 2 },
  ]);
});

test('an Apocalyptic Barrage is held to the limit on shots', () => {
  expect(problemsOf(() => armedWith('Apocalyptic Barrage (40)'))).toHaveLength(1);
});
