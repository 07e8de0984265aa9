import { describe, expect, test } from 'vitest';
import { at, piece } from '../../support/scenario.ts';
import { bare, expectInside, onTable, optionsOf, place, playUntil, R, untilTurn } from '../helpers.ts';
import { CHOSEN, MARINES, MISSIONS, skirmish } from './teams.ts';

const [RUSE, ALERT, PLAIN, SKILLED, FANATIC] = [1, 2, 3, 5, 6];
const begin = (options?) => bare('head-hunt', options).start();
const pick = (game, ...picks) =>
  game.order({ type: 'specialists', picks: picks.map(([model, skill]) => ({ model, skill })) });

describe('the teams', () => {
  test.each(MISSIONS)('%s is fought on 48" square, every model a unit of its own', (mission) => {
    const { table, units } = bare(mission).view;
    expect(table).toEqual({ width: 48, height: 48 });
    expect(units.map(({ models }) => models.length)).toEqual(Array(16).fill(1));
  });

  const guard = {
    name: 'Guard',
    count: 4,
    ws: 4,
    bs: 4,
    s: 4,
    t: 4,
    w: 1,
    i: 4,
    a: 1,
    ld: 8,
    save: '2+',
    weapons: ['boltgun'],
  };
  const plated = { name: 'Honour Guard', points: 100, models: [guard] };
  const five = { unit: 'tetchvar', size: 5 };
  test.each([
    [['raphael', five], 'over the cap of 200'],
    [[five, five, five], 'at most 2 Troops'],
    [['arion'], 'at least 4'],
    [['turmiel', five], 'no HQ'],
    [['helbrute', five], 'armour that adds up to 34'],
    [[plated], '2+ save'],
  ])('a team of %j is refused: %s', (units, why) => {
    expect(() => bare('head-hunt', { armies: [{ name: 'Team', units }] })).toThrow(why);
  });

  test('the Leader is the character with the highest Leadership, and his owner breaks a tie', () => {
    expect(begin().view.armies[MARINES].warlord).toBe(0);
    const game = begin({ armies: ['kill-team-sects'] });
    expect(game.decision().options.map(({ label }) => label)).toEqual(['Tetchvar', 'Anarkus']);
    // The list suggests Anarkus as a Specialist, so the default must find another.
    game.answer('warlord', game.model('Anarkus').id).dice(PLAIN).answer('specialists');
    expect(game.view.models.filter(({ skill }) => skill)).toHaveLength(3);
    expect(game.model('Anarkus').skill).toBeNull();
  });

  test('three other models take a skill each', () => {
    const game = pick(begin().dice(PLAIN), [4, 'rage'], [5, 'sniper'], [6, 'fleet']);
    expect([4, 5, 6].map((id) => game.model(id).skill)).toEqual(['rage', 'sniper', 'fleet']);
  });

  test.each([
    [
      'two from one category',
      [
        [1, 'rage'],
        [2, 'hatred'],
        [3, 'fleet'],
      ],
      'different category',
    ],
    [
      'the Leader',
      [
        [0, 'rage'],
        [2, 'sniper'],
        [3, 'fleet'],
      ],
      'Raphael is not one',
    ],
    [
      'an enemy',
      [
        [11, 'rage'],
        [2, 'sniper'],
        [3, 'fleet'],
      ],
      'Chosen 1 is not one',
    ],
    [
      'one model twice',
      [
        [1, 'rage'],
        [1, 'sniper'],
        [3, 'fleet'],
      ],
      'twice',
    ],
    ['too few', [[1, 'rage']], 'Pick 3'],
  ])('picking %s is refused', (_, picks, why) => {
    const game = begin();
    expect(game.refusal(() => pick(game, ...picks)).message).toContain(why);
  });
});

describe('Leader Traits', () => {
  const rolled = (...dice) => begin().dice(dice).answer('specialists');

  test.each([
    [[RUSE, 1], 'Outflank'],
    [[2], 'on a 4+'],
    [[3], 'in a challenge'],
    [[4], 'range is 12"'],
    [[5], 'takes a skill'],
    [[6], 'Fearless and Hatred'],
  ])('a roll of %j gives "%s"', (dice, effect) => {
    expect(rolled(...dice).view.armies[MARINES].trait.effect).toContain(effect);
  });

  test('on a 5 he takes a skill from an unused category', () => {
    // The preset's Specialists use Indomitable, Guerrilla and Weapon.
    const game = rolled(SKILLED);
    expect(optionsOf(game)).toHaveLength(12);
    expect(game.refusal(() => game.answer('leader-skill', 'stealth')).code).toBe('invalid-option');
    expect(game.answer('leader-skill', 'rage').model('Raphael')).toMatchObject({ skill: 'rage', gained: ['rage'] });
  });

  test('on a 6 he gains Fearless and Hatred', () => {
    expect(rolled(FANATIC).model('Raphael').gained).toEqual(['fearless', 'hatred']);
  });

  test.each([
    [2, 3],
    [3, 4],
    [6, 5],
  ])('with A Cunning Ruse and a %i, up to %i of his own models stay off the table', (die, most) => {
    const game = rolled(RUSE, die);
    const outflank = (count, from = 0) =>
      game.order({ type: 'outflank', units: [...Array(count).keys()].map((id) => id + from) });
    expect(game.refusal(() => outflank(most + 1))).toMatchObject({ limit: most });
    expect(game.refusal(() => outflank(1, 10)).code).toBe('not-your-unit');
    expect(onTable(outflank(most).dice(PLAIN, 6, 1, 1, 1).until('move'), MARINES)).toHaveLength(10 - most);
  });
});

describe.each(['head-hunt', 'high-ground'])('opening %s', (mission) => {
  /** The Chosen win the roll-off. */
  const ready = (trait = PLAIN) => bare(mission).dice(trait, PLAIN).dice(1, 6).start().until('zone');

  test('after both traits, the roll-off winner picks a 12" strip and deploys first', () => {
    const game = ready();
    expect([game.decision().seat, optionsOf(game)]).toEqual([CHOSEN, ['north edge', 'south edge']]);
    expectInside(onTable(game.answer('zone').answer('deploy'), CHOSEN), [0, 0, 48, 12]);
    expectInside(onTable(game.dice(1).answer('deploy'), MARINES), [0, 36, 48, 48]);
  });

  test.each([
    [PLAIN, true, [5], CHOSEN],
    [PLAIN, true, [6], MARINES],
    [PLAIN, false, [], CHOSEN],
    [ALERT, true, [3], CHOSEN],
    [ALERT, true, [4], MARINES],
  ])('with trait %i, trying to Seize = %s and dice %j, side %i goes first', (trait, tries, dice, first) => {
    const game = ready(trait).dice(1).until('seize');
    expect(game.decision()).toMatchObject({ seat: MARINES, default: { value: true } });
    expect(game.dice(dice).answer('seize', tries).view.active).toBe(first);
  });

  test.each([
    [3, false],
    [4, true],
  ])('on a %i, night in turn 1 is %s; turn 2 is by day', (die, night) => {
    const game = untilTurn(ready().dice(die, 1), 1, MARINES);
    expect([game.view.night, untilTurn(game, 2, CHOSEN).view.night]).toEqual([night, false]);
  });
});

test('night gives a 6+ cover save in the open', () => {
  const game = skirmish('head-hunt', { Raphael: at(10, 10), 'Chosen 4': at(16, 10) });
  game
    .edit(({ state }) => Object.assign(state, { night: true }))
    .shootingPhase(MARINES)
    .dice(6, 6, 6);
  expect(game.shoot('Raphael', 'Chosen 4').carryOn().lastRoll('save').target).toBe(6);
});

describe('Outflank', () => {
  /** The start of the turn of a side with one model waiting. The Marines' edge is north, and the Chosen's south. */
  function arriving(turn, dice, side = MARINES, options = {}) {
    const name = side === MARINES ? 'Marine 4' : 'Chosen 4';
    const game = skirmish('head-hunt', { Raphael: at(24, 2), Draznicht: at(41, 24) }, options);
    game.withModel(name, { status: 'reserve' }).withUnit(name, { arrival: { by: 'outflank', turn: 2, delays: 0 } });
    game.movementPhase(1 - side, { turn }).dice(dice);
    return playUntil(game, ({ active }) => active === side);
  }

  test.each([
    [1, [], 'move'],
    [2, [2], 'move'],
    [2, [3, 1], 'reserve-entry'],
    [3, [2], 'move'],
    [3, [3, 1], 'reserve-entry'],
    [4, [1], 'reserve-entry'],
  ])('in turn %i, dice of %j lead to a %s', (turn, dice, kind) => {
    const game = arriving(turn, dice);
    expect([game.decision().kind, game.unusedDice]).toEqual([kind, []]);
  });

  test.each([
    [MARINES, 1, 42],
    [MARINES, 2, 42],
    [MARINES, 3, 0],
    [MARINES, 4, 0],
    [CHOSEN, 2, 0],
    [CHOSEN, 3, 42],
  ])(
    "side %i, on a %i, enters by the strip at x = %i: its owner's left on a 1-2, and right on a 3-4",
    (side, die, x) => {
      expect(arriving(4, [die], side).decision().area).toEqual([{ x, y: 0, width: 6, height: 48 }]);
    },
  );

  test.each([5, 6])('on a %i the owner picks, the left by default', (die) => {
    const game = arriving(4, [die]);
    expect([optionsOf(game), game.decision().default.value]).toEqual([['east', 'west'], 'east']);
  });

  test.each([
    [1, piece('wall', 46, 10, 1, 20), at(44, 20), at(44, 35)],
    [3, piece('wall', 1, 10, 1, 20), at(4, 20), at(4, 35)],
  ])('on a %i it cannot come on through a wall', (die, wall, behind, beyond) => {
    const game = arriving(4, [die], MARINES, { terrain: [wall] });
    expect(game.refusal(() => place(game, 'Marine 4', [behind])).code).toBe('blocked');
    expect(place(game, 'Marine 4', [beyond]).model('Marine 4')).toMatchObject(beyond);
  });

  test('it keeps 1" from the enemy, and cannot charge that turn', () => {
    const game = arriving(4, [1]).answer('reserve-entry').end();
    expect(game.decision().units).toContain(game.id('Marine 4'));
    expect(game.end().view.active).not.toBe(MARINES);
    const crowded = arriving(4, [1]);
    expect(crowded.refusal(() => place(crowded, 'Marine 4', [at(42 + R.foot, 24)])).code).toBe('too-close');
  });
});
