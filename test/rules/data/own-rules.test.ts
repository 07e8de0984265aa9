import { describe, expect, test } from 'vitest';
import { answerQuery, readArmy } from '../../../server/rules/index.ts';
import { at, row } from '../../support/scenario.ts';
import { assault, attacksOf, blade, diceOf, gun, ONES, skipTo, TANK, volley, withTrait } from '../drill.ts';
import { expectChargeOdds, expectVolleyOdds } from '../odds/simulate.ts';
import { listWith, position, rule } from './own.ts';

const BANNER = rule('Banner of the Vigil', { who: { aura: 6, side: 'friends' }, grant: 'Feel No Pain (5+)' });
const TROPHY_TAKERS = rule('Trophy Takers', {
  who: 'unit',
  when: { against: 'Vehicle' },
  reroll: { roll: 'penetration', which: 'failures' },
});

const shooter = (model = {}) => ['Red', at(20, 10), { weapons: [gun()], ...model }];
const target = (model = {}) => ['Blue', at(20, 20), model];
/** Red has the rule, and shoots. */
const attacking = (effects, red = {}, blue = {}, options = {}) =>
  position({
    red: [shooter({ rules: ['Own'], ...red })],
    blue: [target(blue)],
    redRules: [rule('Own', ...[effects].flat())],
    ...options,
  });
/** Blue has the rule, and is shot. */
const defending = (effects, blue = {}, red = {}) =>
  position({
    red: [shooter(red)],
    blue: [target({ rules: ['Own'], ...blue })],
    blueRules: [rule('Own', ...[effects].flat())],
  });
const charging = (effects, red = {}) =>
  position({
    red: [['Red', at(20, 10), { rules: ['Own'], ...red }]],
    blue: [['Blue', at(20, 14), { w: 9, i: 1 }]],
    redRules: [rule('Own', effects)],
  });

describe('a banner that gives Feel No Pain', () => {
  // Bases are 0.49" in radius.
  const near = (gap) =>
    position({
      red: [shooter()],
      blue: [target(), ['Bearer', at(20.98 + gap, 20), { rules: [BANNER.name] }]],
      blueRules: [BANNER],
    });

  test('rolls for a friend within 6", and says why', () => {
    const game = volley(near(6), 6, 6, 5);
    expect(game.lastRoll('feel-no-pain')).toMatchObject({ target: 5, passed: 1, reasons: ['banner of the vigil'] });
    expectVolleyOdds(near(6), (4 / 6) * (3 / 6) * (4 / 6));
  });

  test('does nothing further off, or once its bearer is dead', () => {
    expectVolleyOdds(near(6.1), (4 / 6) * (3 / 6));
    expectVolleyOdds(near(3).withModel('Bearer', { status: 'slain' }), (4 / 6) * (3 / 6));
  });

  test('explains itself from its effects, whatever its text claims', () => {
    const { rules } = readArmy(listWith([{ ...BANNER, text: 'It does nothing.' }]));
    expect(rules.map(({ summary }) => summary)).toEqual(['Each friendly unit within 6" has Feel No Pain (5+).']);
  });
});

test('Trophy Takers re-roll a failure to penetrate, for their whole unit', () => {
  const cannon = { weapons: [gun('', { strength: 7 })] };
  const hunt = () =>
    position({
      red: [shooter(cannon), ['Boss', at(21.5, 10), { rules: ['Independent Character', TROPHY_TAKERS.name] }]],
      blue: [target({ ...TANK, armour: '12/12/12' })],
      redRules: [TROPHY_TAKERS],
    });
  const joined = () => hunt().withUnit('Boss', { joined: hunt().id('Red') });
  expect(
    volley(joined(), 6, 1, 5)
      .rolls('penetration')
      .map(({ reasons }) => reasons[0]),
  ).toEqual([expect.stringContaining('S7'), 're-roll: trophy takers']);
  expectVolleyOdds(hunt(), (4 / 6) * (2 / 6));
  expectVolleyOdds(joined(), (4 / 6) * (1 - (4 / 6) ** 2));
});

const [HIT, WOUND] = [4 / 6, 3 / 6];

test.each([
  [{ modify: { hit: 1 } }, (5 / 6) * WOUND],
  [{ modify: { hit: -5 } }, (1 / 6) * WOUND],
  [{ modify: { wound: { set: 2 } } }, HIT * (5 / 6)],
  [{ when: { fromTurn: 1 }, modify: { bs: 1 } }, (5 / 6) * WOUND],
  [{ when: { fromTurn: 2 }, modify: { bs: 1 } }, HIT * WOUND],
  [{ when: 'stoodStill', modify: { weaponStrength: 1 } }, HIT * (4 / 6)],
  [{ when: 'melee', modify: { weaponStrength: 1 } }, HIT * WOUND],
  [{ modify: { shots: 2 } }, 3 * HIT * WOUND],
  [{ reroll: { roll: ['hit', 'wound'], which: 'ones' } }, HIT * WOUND * (7 / 6) ** 2],
  [{ when: { against: 'Troops', within: 12 }, grant: 'Twin-linked' }, (8 / 9) * WOUND],
  [{ when: { against: 'HQ' }, grant: 'Twin-linked' }, HIT * WOUND],
  [{ when: { within: 6 }, reroll: 'hit' }, HIT * WOUND],
  [{ when: 'shooting', grant: 'Shred' }, HIT * (3 / 4)],
  [{ grant: 'Shred' }, HIT * WOUND],
  [{ onSix: { roll: 'hit', extraHits: 1 } }, (5 / 6) * WOUND],
  [{ when: 'warlord', reroll: 'hit' }, HIT * WOUND],
  [{ who: 'enemies', modify: { toughness: -1 } }, HIT * (4 / 6)],
  [{ when: { any: { night: true, models: 1 } }, reroll: 'wound' }, HIT * (3 / 4)],
])('a firer with %j', (effect, wounds) => {
  expectVolleyOdds(attacking(effect, {}, { w: 5 }), wounds);
});

test.each([
  [{ save: { invulnerable: '4+' } }, {}, HIT * WOUND * (3 / 6)],
  [{ when: 'melee', save: { invulnerable: 4 } }, {}, HIT * WOUND],
  [{ when: { weapon: { named: 'gun' } }, save: { armour: 3 } }, {}, HIT * WOUND * (2 / 6)],
  [[{ save: { armour: 4 } }, { reroll: 'armour save' }], {}, HIT * WOUND * (1 / 4)],
  [[{ save: { invulnerable: 4 } }, { reroll: 'armour save' }], {}, HIT * WOUND * (1 / 2)],
  [{ modify: { enemyHit: -1, enemyWound: -1 } }, {}, (3 / 6) * (2 / 6)],
  [{ snapShots: 'enemy' }, {}, (1 / 6) * WOUND],
  [{ grant: 'Feel No Pain', modify: { feelNoPain: 1 } }, {}, HIT * WOUND * (3 / 6)],
  [{ ignore: { result: 'wounds', on: 6 } }, {}, HIT * WOUND * (5 / 6)],
  [{ ignore: { rule: 'Fleshbane' } }, { weapons: [gun('Fleshbane')] }, HIT * WOUND],
  [{ who: { aura: 12, side: 'enemies' }, remove: 'Preferred Enemy' }, { rules: ['Preferred Enemy'] }, HIT * WOUND],
  [
    { who: { aura: 3, side: 'enemies' }, remove: 'Preferred Enemy' },
    { rules: ['Preferred Enemy'] },
    HIT * WOUND * (7 / 6) ** 2,
  ],
])('a target with %j', (effects, red, wounds) => {
  expectVolleyOdds(defending(effects, {}, red), wounds);
});

test.each([
  [{ when: 'charging', modify: { attacks: 2 } }, 4 * (3 / 6) * WOUND],
  [{ when: { against: 'Infantry' }, modify: { ws: 1 } }, 2 * (4 / 6) * WOUND],
  [{ when: 'melee', onSix: { roll: 'hit', extraHits: 2 } }, 2 * (5 / 6) * WOUND],
  [{ who: 'army', grant: ['Rage', 'Furious Charge'] }, 3 * (3 / 6) * (4 / 6)],
])('a charger with %j', (effect, wounds) => {
  expectChargeOdds(charging(effect), wounds);
});

test('a rule that a model has twice acts once', () => {
  expect(attacksOf(assault(charging({ when: 'charging', grant: 'Rage' }, { rules: ['Own', 'Rage'] })), 'Red')).toEqual([
    3,
  ]);
});

test('the log names the rule that changes a number', () => {
  const game = volley(attacking({ when: 'stoodStill', modify: { bs: 1, wound: 1 } }), 6, 6);
  expect([game.lastRoll('hit').reasons, game.lastRoll('wound').reasons]).toEqual([
    ['BS5', '+1 BS for own'],
    ['S4 v T4', '+1 for own'],
  ]);
});

test('a characteristic that is simply the model’s is in its profile, once', () => {
  const game = attacking({ modify: { bs: 1, wounds: 2 } });
  expect(game.view.profiles[game.model('Red').profile]).toMatchObject({ bs: 5, w: 3 });
  expect(volley(game).lastRoll('hit')).toMatchObject({ target: 2, reasons: ['BS5'] });
});

test('a weapon’s rule acts through that weapon, and gives its bearer the rest', () => {
  const relic = rule('Relic', { reroll: 'wound' }, { who: 'model', forbid: 'run' });
  const armed = (weapons) => position({ red: [shooter({ weapons })], blue: [target()], redRules: [relic] });
  expectVolleyOdds(armed([gun('Relic')]), HIT * (3 / 4));
  expectVolleyOdds(armed([gun(), blade('Relic')]), HIT * WOUND);
  expect(armed([gun(), blade('Relic')]).decision().run).not.toContain(armed([gun('Relic')]).id('Red'));
});

test('a rule for the Warlord starts when he is appointed', () => {
  expectVolleyOdds(withTrait(attacking({ when: 'warlord', reroll: 'hit' }), 'Red', 'alert'), (8 / 9) * WOUND);
});

test('a re-roll that is once a phase is spent on the first miss', () => {
  const twice = { rules: ['Own', 'Multi-tracker'], weapons: [gun(), gun('', { name: 'Other' })] };
  expect(diceOf(volley(attacking({ when: { once: 'phase' }, reroll: 'hit' }, twice)), 'hit')).toHaveLength(3);
});

describe('a rule that its player turns on', () => {
  const nextTurn = (game) => skipTo(game.anyDice(), 0, 'use-rule');

  test('is offered until it is used, once, and lapses', () => {
    const game = nextTurn(attacking({ when: { once: 'game' }, reroll: 'hit' }, {}, { w: 5 }));
    nextTurn(game.answer('use-rule', false)).answer('use-rule', '').until('shoot');
    expect(game.query({ type: 'volley', unit: game.id('Red'), target: game.id('Blue') }).wounds).toBeCloseTo(
      (8 / 9) * WOUND,
    );
    skipTo(game, 0, 'shoot');
    expect(game.eventsOf('chose').filter(({ kind }) => kind === 'use-rule')).toHaveLength(2);
    expect(game.query({ type: 'volley', unit: game.id('Red'), target: game.id('Blue') }).wounds).toBeCloseTo(
      HIT * WOUND,
    );
  });

  test('asks once for a whole army, and only the chosen stance acts', () => {
    const doctrines = rule(
      'Doctrines',
      { who: 'army', when: { stance: 'Aim' }, reroll: 'hit' },
      { who: 'army', when: { stance: 'Kill' }, reroll: 'wound' },
    );
    const game = nextTurn(
      position({
        red: [shooter(), ['A', at(5, 5), { rules: ['Doctrines'] }], ['B', at(9, 5), { rules: ['Doctrines'] }]],
        blue: [target()],
        redRules: [doctrines],
      }),
    );
    expect(game.decision().options.map(({ label }) => label)).toEqual(['Aim', 'Kill']);
    expect(game.answer('use-rule', 'Kill').decision().kind).toBe('move');
    expect(game.query({ type: 'volley', unit: game.id('Red'), target: game.id('Blue') }).wounds).toBeCloseTo(
      HIT * (3 / 4),
    );
  });
});

describe('scoring', () => {
  const lines = (game) => game.view.score.filter(({ reason }) => reason.startsWith('Own'));
  const two = { weapons: [gun('', { type: 'Assault 2' })] };

  test('for a kill counts models, or whole units', () => {
    const kills = (occasion, ...dice) =>
      lines(volley(attacking({ score: { points: 2, for: occasion } }, two, { count: 2 }), ...dice));
    expect(kills('model slain', 6, 6, 6, 6).map(({ side, points }) => [side, points])).toEqual([
      [0, 2],
      [0, 2],
    ]);
    expect(kills('unit destroyed', 6, 6, 6, 6)).toEqual([{ side: 0, points: 2, reason: 'Own: Blue' }]);
    expect(kills('unit destroyed', 6, 1, 6)).toEqual([]);
  });

  test('for a kill can depend on the victim', () => {
    const headhunter = { when: { against: 'Character' }, score: { points: 1, for: 'model slain' } };
    expect(lines(volley(attacking(headhunter), 6, 6))).toEqual([]);
    expect(lines(volley(attacking(headhunter, {}, { rules: ['Character'] }), 6, 6))).toHaveLength(1);
  });

  test('for its own death goes to the enemy', () => {
    expect(lines(volley(defending({ score: { points: 3, for: 'its death' } }), 6, 6))).toEqual([
      { side: 0, points: 3, reason: 'Own: Blue' },
    ]);
  });

  test('at the end is counted in the result', () => {
    const { result } = attacking({ score: { points: 4, for: 'end of game' } })
      .anyDice()
      .until().view;
    expect([result.points, result.winners]).toEqual([[4, 0], [0]]);
  });
});

describe('a match’s rules', () => {
  test('are each list’s own, though two lists give one name', () => {
    const game = position({
      red: [shooter({ rules: ['Own'] })],
      blue: [target({ rules: ['Own'] })],
      redRules: [rule('Own', { reroll: 'hit' })],
      blueRules: [rule('Own', { save: { invulnerable: 4 } })],
    });
    expectVolleyOdds(game, (8 / 9) * WOUND * (3 / 6));
  });

  test('are those that it stores, when the server’s pack says otherwise', () => {
    const game = position({
      red: [shooter({ weapons: [gun('Tesla')] })],
      blue: [['Blue', row(5, 20, 20), { count: 5 }]],
    });
    const older = (each) =>
      each.id === 'tesla' ? { ...each, effects: [{ onSix: { roll: 'hit', extraHits: 1 } }] } : each;
    const wounds = (view) =>
      answerQuery(view, { type: 'volley', unit: game.id('Red'), target: game.id('Blue') }).wounds;
    expect(wounds({ ...game.view, rules: game.view.rules.map(older) })).toBeCloseTo((5 / 6) * WOUND);
    expect(wounds(game.view)).toBeCloseTo((6 / 6) * WOUND);
  });
});

describe('a ruling by agreement', () => {
  const agree = (game, adjustment) =>
    game.submit({
      type: 'propose',
      seat: 0,
      proposal: { kind: 'adjustment', adjustment, reason: 'War cry' },
      agreed: [1],
    });
  const plain = () => position({ red: [shooter()], blue: [target({ w: 5 })] });
  const odds = (game) => game.query({ type: 'volley', unit: game.id('Red'), target: game.id('Blue') }).wounds;

  test('gives a whole army any effect, until its side’s next turn', () => {
    const game = agree(plain(), { type: 'effects', army: 0, effects: [{ reroll: 'hit' }], lasts: 'next-turn' });
    expect(game.eventsOf('ruling')[0].text).toContain('It re-rolls its failed To Hit rolls.');
    expect(odds(skipTo(game.dice(ONES), 1, 'move'))).toBeCloseTo((8 / 9) * WOUND);
    expect(odds(skipTo(game, 0, 'move'))).toBeCloseTo(HIT * WOUND);
  });

  test('is refused with the place of a mistake', () => {
    const game = plain();
    const { message } = game.refusal(() =>
      agree(game, {
        type: 'effects',
        unit: game.id('Red'),
        effects: [{ grant: 'Fearless' }, { rerol: 'hit' }],
        lasts: 'turn',
      }),
    );
    expect(message).toMatch(/^effects\[1\]\.rerol: .*The nearest is "reroll"/);
  });
});
