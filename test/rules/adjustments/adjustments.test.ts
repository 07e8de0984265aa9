import { describe, expect, test } from 'vitest';
import { describeEvent } from '../../../client-sdk/index.ts';
import { adjustmentSchema } from '../../../client-sdk/protocol/index.ts';
import { gap } from '../../../server/rules/geometry/index.ts';
import { at, piece, row, scenario } from '../../support/scenario.ts';

const [ANGELS, CHAOS] = [0, 1];
const FORCES = { kranon: at(10, 10), helbrute: at(30, 10), raphael: row(5, 10, 20), balthasar: at(30, 30) };
const chaosShoots = (options = {}) => scenario(FORCES, options).shootingPhase('chaos');

const propose = (game, adjustment, { seat = CHAOS, agreed = [] } = {}) =>
  game.submit({
    type: 'propose',
    seat,
    proposal: { kind: 'adjustment', adjustment: adjustmentSchema.parse(adjustment), reason: 'Dark pact' },
    agreed,
  });
const answer = (game, seat, accept) => game.submit({ type: 'answer-offer', seat, offer: game.view.offer.id, accept });
const agree = (game, adjustment) => answer(propose(game, adjustment), ANGELS, true);
const refusalOf = (game, adjustment) => game.refusal(() => propose(game, adjustment));
const only = (game, unit) => game.view.models[game.view.units[game.id(unit)].models[0]];
const profileOf = (game, unit) => game.view.profiles[only(game, unit).profile];
const marines = (game) => game.view.units[game.id('raphael')].models;

describe('a ruling', () => {
  const roll = { type: 'roll', dice: 3, target: 4 };

  test('rolls and changes nothing until the other side accepts, and then stands out in the log', () => {
    const game = propose(chaosShoots(), roll);
    expect(game.view).toMatchObject({ rolled: 0, offer: { text: '3D6 are rolled, needing 4+ (Dark pact)' } });
    answer(game.dice(6, 3, 4), ANGELS, true);
    expect(game.lastRoll()).toMatchObject({ dice: [6, 3, 4], target: 4, passed: 2, side: CHAOS });
    expect(game.events.slice(0, 3).map((event) => describeEvent(event, game.view))).toEqual([
      'Player 2 proposes a ruling: 3D6 are rolled, needing 4+ (Dark pact)',
      'Player 1 accepts the proposed ruling',
      'By agreement: 3D6 are rolled, needing 4+ (Dark pact)',
    ]);
    expect(game.eventsOf('ruling')[0].agreed).toEqual({ seat: CHAOS, adjustment: roll, reason: 'Dark pact' });
  });

  test('leaves the decision its id, and so its clock, and ends any take-back', () => {
    const game = scenario(FORCES).movementPhase('chaos').shift('kranon', 0, 1);
    const { id } = game.decision();
    agree(game.dice(1, 2), { type: 'roll', dice: 2, sides: 3 });
    expect([game.decision().id, game.view.undoable, game.lastRoll().total]).toEqual([id, null, 3]);
  });

  test('is refused while an order is being carried out, after three have failed, and if the host forbade it', () => {
    const busy = chaosShoots().dice(4, 4).shoot('kranon', 'raphael');
    expect([busy.view.busy, refusalOf(busy, roll).code]).toEqual([true, 'cannot-act']);
    const game = chaosShoots();
    for (let tries = 0; tries < 3; tries++) answer(propose(game, roll), ANGELS, false);
    expect(refusalOf(game, roll)).toMatchObject({ limit: 3 });
    expect(refusalOf(chaosShoots({ adjustments: false }), roll).code).toBe('forbidden');
  });
});

describe('harm', () => {
  test('Wounds are taken and restored, but never past the profile', () => {
    const game = chaosShoots();
    const { id, wounds } = only(game, 'kranon');
    agree(agree(game, { type: 'wounds', model: id, change: -2 }), { type: 'wounds', model: id, change: 1 });
    expect(only(game, 'kranon').wounds).toBe(wounds - 1);
    expect(refusalOf(game, { type: 'wounds', model: id, change: 2 }).message).toMatch(/has lost 1 Wound, so cannot/);
  });

  test('a vehicle that loses its last Hull Point is a wreck, scores, and leaves the decision', () => {
    const game = chaosShoots();
    agree(game, { type: 'wounds', model: only(game, 'helbrute').id, change: -3 });
    expect(game.view.terrain).toMatchObject([{ kind: 'wreck' }]);
    expect(game.decision().units).toEqual([game.id('kranon')]);
    expect(game.view.score).toMatchObject([{ side: ANGELS }]);
  });

  test('casualties are credited to the side that asked, and call for a Morale check', () => {
    const game = chaosShoots({ advancedRules: { noFear: false } });
    agree(game, { type: 'remove', models: marines(game).slice(0, 2) });
    expect(game.eventsOf('removed')).toMatchObject([{ killer: CHAOS }, { killer: CHAOS }]);
    expect(refusalOf(game, { type: 'remove', models: [marines(game)[0]] }).message).toMatch(/is not on the table/);
    expect(game.anyDice().end().rolls('morale')).toHaveLength(1);
  });
});

describe('placing', () => {
  test('lost models return in coherency, however far off the point', () => {
    const game = chaosShoots();
    const standing = game.unit('raphael').models;
    agree(game, { type: 'return', models: marines(game).slice(5, 7), at: at(40, 20) });
    const [first, second] = game.unit('raphael').models.slice(5);
    expect(Math.min(...standing.map((model) => gap(model, first)))).toBeLessThanOrEqual(2);
    expect([gap(first, second) <= 2, second.x > first.x, second.wounds]).toEqual([true, true, 1]);
    expect(refusalOf(game, { type: 'return', models: [first.id] }).message).toMatch(/has not been lost/);
  });

  test('a unit that was destroyed returns where it fell, with the Wounds agreed, and can act', () => {
    const game = chaosShoots();
    const { id } = only(game, 'kranon');
    agree(agree(game, { type: 'remove', models: [id] }), { type: 'return', models: [id], wounds: 1 });
    expect(only(game, 'kranon')).toMatchObject({ x: 10, y: 10, status: 'table', wounds: 1, killer: null });
    expect(game.decision().units).toContain(game.id('kranon'));
  });

  test('a unit is moved in formation, and the offer shows where; one model only to a legal place', () => {
    const game = propose(chaosShoots(), { type: 'move', unit: 2, at: at(13, 30) });
    const { positions } = game.view.offer;
    expect(positions).toMatchObject(row(5, 10, 30));
    expect(answer(game, ANGELS, true).unit('raphael').models).toMatchObject(row(5, 10, 30));
    const alone = (x, y) => refusalOf(game, { type: 'move', unit: 2, model: marines(game)[0], at: at(x, y) }).code;
    expect([alone(11.5, 30), alone(2, 30), alone(-3, 30)]).toEqual(['overlap', 'coherency', 'off-table']);
  });

  test('a unit that would stand in a wall or on an enemy forms up clear of it', () => {
    const game = chaosShoots({ terrain: [piece('ruin', 20, 15, 4, 4, { impassable: true })] });
    agree(game, { type: 'move', unit: game.id('kranon'), at: at(22, 15.5) });
    expect(only(game, 'kranon').y + only(game, 'kranon').r).toBeLessThanOrEqual(15);
    agree(game, { type: 'move', unit: game.id('kranon'), at: at(30, 30) });
    expect(gap(only(game, 'kranon'), only(game, 'balthasar'))).toBeGreaterThanOrEqual(1);
  });

  test('a unit put in reserve leaves its combat, and comes back in its next turn', () => {
    const game = chaosShoots().withUnit('kranon', { engaged: [2] });
    agree(game.withUnit('raphael', { engaged: [game.id('kranon')] }), { type: 'reserve', unit: 2, by: 'deep-strike' });
    expect([game.unit('raphael').models, game.unit('kranon').engaged]).toEqual([[], []]);
    expect(game.anyDice().until('deep-strike').view).toMatchObject({ active: ANGELS, turn: 1 });
  });
});

describe('what lasts', () => {
  const boon = (game, rest) => agree(game, { unit: game.id('kranon'), ...rest });

  test('a characteristic is rolled with, and is as listed again when its phase ends', () => {
    const game = boon(chaosShoots(), { type: 'characteristic', characteristic: 'bs', change: -3, lasts: 'phase' });
    expect(game.dice(2).shoot('kranon', 'raphael').anyDice().lastRoll('hit').target).toBe(5);
    game.carryOn().end();
    expect([profileOf(game, 'kranon').bs, game.view.adjusted]).toEqual([5, []]);
  });

  test('a rule is enforced until its turn ends, and one for the game stays', () => {
    const game = chaosShoots();
    const marine = { type: 'rule', unit: game.id('raphael') };
    agree(agree(game, { ...marine, rule: 'feel-no-pain:4', lasts: 'turn' }), {
      ...marine,
      rule: 'fearless',
      lasts: 'game',
    });
    game.dice(4, 4).anyDice().shoot('kranon', 'raphael').carryOn();
    expect(game.lastRoll('feel-no-pain')).toMatchObject({ target: 4 });
    game.end();
    expect([game.view.active, only(game, 'raphael').gained]).toEqual([CHAOS, ['feel-no-pain:4+', 'fearless']]);
    expect(only(game.until('move'), 'raphael').gained).toEqual(['fearless']);
  });

  test('one for the Assault phase lasts into its combats', () => {
    const game = scenario({ kranon: at(10, 10), balthasar: at(10, 13) })
      .assaultPhase('chaos')
      .anyDice();
    boon(game, { type: 'characteristic', characteristic: 'i', change: 5, lasts: 'phase' });
    game.charge('kranon', 'balthasar').dice(6, 6).answer('overwatch', false).until('move');
    expect(game.eventsOf('struck')[0]).toMatchObject({ unit: game.id('kranon'), initiative: 10 });
  });

  test('saves, armour and Wounds change within their limits, and extra Wounds go with their turn', () => {
    const game = chaosShoots();
    const change = (unit, characteristic, by) => ({
      type: 'characteristic',
      unit: game.id(unit),
      characteristic,
      change: by,
      lasts: 'turn',
    });
    const { w, save } = profileOf(game, 'kranon');
    for (const each of [change('kranon', 'save', 9), change('kranon', 'w', 2), change('helbrute', 'rear', 2)])
      agree(game, each);
    expect([profileOf(game, 'kranon').save, only(game, 'kranon').wounds]).toEqual([2, w + 2]);
    expect(profileOf(game, 'helbrute').armour.rear).toBe(12);
    for (const each of [change('kranon', 'save', 1), change('kranon', 'front', 1), change('helbrute', 't', 1)]) {
      expect(refusalOf(game, each).message).toMatch(/cannot have/);
    }
    game.anyDice().until('move');
    expect([profileOf(game, 'kranon').save, only(game, 'kranon').wounds]).toEqual([save, w]);
  });

  test.each([
    ['no-such-rule', /has no rule/],
    ['feel-no-pain:often', /cannot be "often"/],
    ['independent-character', /in mid-game/],
    ['psyker', /in mid-game/],
    ['blast', /for a weapon/],
  ])('%s cannot be given', (rule, message) => {
    expect(refusalOf(chaosShoots(), { type: 'rule', unit: 2, rule, lasts: 'game' }).message).toMatch(message);
  });
});

test('points are awarded with their reason, and taken back no further than nothing', () => {
  const game = agree(chaosShoots(), { type: 'points', side: CHAOS, points: 2 });
  expect(game.view.score).toEqual([{ side: CHAOS, points: 2, reason: 'By agreement: Dark pact' }]);
  expect(refusalOf(game, { type: 'points', side: CHAOS, points: -3 }).message).toMatch(/only 2 victory points/);
});
