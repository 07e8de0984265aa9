import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bestTemplateAim,
  project,
  templateCircles,
  underBlast,
  underTemplate,
} from '../../server/rules/geometry/index.ts';
import { base, points, SEEDED } from './fixtures.ts';

const firer = base(10, 10);
const east = { x: 20, y: 10 };

test('a blast catches a base that it partly covers', () => {
  expect([underBlast(firer, base(11.99, 10)), underBlast(firer, base(12.01, 10))]).toEqual([true, false]);
});

test('the template reaches 8.25" and widens to 2.7"', () => {
  expect(templateCircles(firer, east)).toEqual([
    { x: 10.7, y: 10, r: 0.2 },
    { x: 17.4, y: 10, r: 1.35 },
  ]);
  const under = (x: number, y: number) => underTemplate(firer, east, base(x, y));
  expect([under(19.24, 10), under(17.4, 11.84), under(12, 10.9)]).toEqual([true, true, true]);
  expect([under(19.26, 10), under(17.4, 11.9), under(12, 11), under(9, 10), under(10, 10)]).toEqual(
    Array(5).fill(false),
  );
});

test('there is no aim through a friend', () => {
  expect(bestTemplateAim(firer, [base(16, 10)], [base(12, 10)])).toBeUndefined();
});

test('no whole bearing beats the best aim', () => {
  const bases = (count: number) =>
    fc.array(
      points(3, 17).map(({ x, y }) => base(x, y)),
      { minLength: count, maxLength: count },
    );
  fc.assert(
    fc.property(bases(10), bases(3), (targets, friends) => {
      const hits = (aim?: { x: number; y: number }) =>
        !aim || friends.some((each) => underTemplate(firer, aim, each))
          ? 0
          : targets.filter((each) => underTemplate(firer, aim, each)).length;
      const most = Math.max(...Array.from({ length: 360 }, (_, degrees) => hits(project(firer, degrees, 8))));
      expect(hits(bestTemplateAim(firer, targets, friends))).toBeGreaterThanOrEqual(most);
    }),
    SEEDED,
  );
});
