import { describe, expect, test } from 'vitest';
import { at, piece, row } from '../support/scenario.ts';
import { bare, expectInside, lock, onTable, optionsOf, place, playUntil, R, stage, untilTurn } from './helpers.ts';

const [ANGELS, CHAOS] = [0, 1];
const begin = (zone = 'west edge', options?) => bare('psychic-storm', options).anyDice().start().answer('zone', zone);

describe('setting up', () => {
  test('Sect Tetchvar deploys first, within 12" of a narrow edge and over 6" from the long ones', () => {
    const lobby = bare('psychic-storm').start();
    expect([lobby.decision().seat, optionsOf(lobby)]).toEqual([CHAOS, ['west edge', 'east edge']]);
    const game = begin();
    expect(game.decision().units).toEqual([game.id('tetchvar')]);
    for (const points of [row(10, 12.01 - R.foot, 7, 0, 1), row(10, 1, 6 + R.foot, 1)]) {
      expect(game.refusal(() => place(game, 'tetchvar', points)).code).toBe('outside-zone');
    }
    expectInside(game.answer('deploy').unit('tetchvar').models, [0, 6.01, 12, 17.99]);
  });

  test.each([
    ['west edge', { width: 48, height: 24 }, at(41.51, 12)],
    ['east edge', { width: 48, height: 24 }, at(6.49, 12)],
    ['north edge', { width: 48, height: 60 }, at(24, 53.51)],
  ])('against the %s of %j, Turmiel stands 6" from the middle of the opposite edge', (zone, table, spot) => {
    const game = begin(zone, { table }).answer('deploy');
    expect(onTable(game, ANGELS)).toMatchObject([spot]);
    expect(game.view).toMatchObject({ turn: 1, active: ANGELS });
  });
});

describe('reserves', () => {
  test("the Cultists come in Chaos's turn 2, the Chosen in its turn 3, and the Terminators in their turn 4", () => {
    const game = begin();
    const arrivals = [1, 2, 3].map(() => {
      const { kind, units } = game.until('reserve-entry', 'deep-strike').decision();
      const arrival = [game.unit(units[0]).key, game.view.turn, game.view.active, kind];
      game.answer(kind);
      return arrival;
    });
    expect(arrivals).toEqual([
      ['anarkus', 2, CHAOS, 'reserve-entry'],
      ['ravagers', 3, CHAOS, 'reserve-entry'],
      ['barachiel', 4, ANGELS, 'deep-strike'],
    ]);
  });

  test('Chaos walks on up to 6" from its own edge, counts as moving, and cannot charge', () => {
    const game = untilTurn(begin('east edge'), 2, ANGELS).withModel(0, at(38, 2)).until('reserve-entry');
    expect(game.refusal(() => place(game, 'anarkus', row(10, 41.99 + R.foot, 1, 0, 1))).code).toBe('outside-zone');
    place(game, 'anarkus', row(10, 47, 1, 0, 1));
    expect(game.unit('anarkus').models.every(({ movedIn }) => movedIn === game.view.turn)).toBe(true);
    expect(game.decision().units).toEqual([game.id('tetchvar')]);
    expect(game.until('shoot').decision().units).toContain(game.id('anarkus'));
    expect(
      game
        .until('charge')
        .decision()
        .charges.map(({ unit }) => unit),
    ).toEqual([game.id('tetchvar')]);
  });

  test('where the middle of the edge is blocked, they come on at the nearest free stretch', () => {
    const game = begin('west edge', { terrain: [piece('rock', 0, 0, 6, 17)] }).until('reserve-entry');
    expectInside(game.answer('reserve-entry').unit('anarkus').models, [0, 17, 6, 24]);
  });

  test('where all of it is, they wait a turn', () => {
    const game = untilTurn(begin('west edge', { terrain: [piece('rock', 0, 0, 6, 24)] }), 3, ANGELS);
    expect(game.unit('anarkus').models).toEqual([]);
    game.edit(({ state }) => Object.assign(state, { terrain: [] })).until('reserve-entry');
    expect([game.view.turn, game.decision().units]).toEqual([3, [game.id('anarkus')]]);
  });

  describe('need a path from the edge', () => {
    const behind = (...terrain) => place(begin('west edge', { terrain }), 'tetchvar', row(10, 11, 7, 0, 1));

    test('ground behind a long wall is refused, and the default keeps out of it', () => {
      const game = behind(piece('wall', 0, 0, 1, 18)).until('reserve-entry');
      expect(game.refusal(() => place(game, 'anarkus', row(10, 2, 1, 0, 1))).code).toBe('blocked');
      // Only 5.02" of the move is left once a base is on the table, and the gap starts at y = 18.
      expectInside(game.answer('reserve-entry').unit('anarkus').models, [0, 13, 6, 24]);
    });

    test('a way round will do, if the move is long enough for it', () => {
      const game = behind(piece('wall', 1, 1, 0.5, 2)).until('reserve-entry');
      const file = (x) => row(10, x, 2, 0, 1);
      expect(game.refusal(() => place(game, 'anarkus', file(6 - R.foot))).code).toBe('blocked');
      expect(place(game, 'anarkus', file(3)).unit('anarkus').models).toHaveLength(10);
    });

    test('it may not pass within 1" of an enemy', () => {
      const game = untilTurn(behind(), 2, ANGELS).withModel(0, at(2, 2)).until('reserve-entry');
      expect(game.refusal(() => place(game, 'anarkus', row(10, 6 - R.foot, 1, 0, 0.99))).code).toBe('blocked');
    });

    test('a wall along the whole edge keeps them waiting', () => {
      expect(untilTurn(behind(piece('wall', 0, 0, 1, 24)), 3, ANGELS).unit('anarkus').models).toEqual([]);
    });
  });

  test('reserves count as models left, and turns with none on the table pass by themselves', () => {
    const game = untilTurn(begin(), 1, CHAOS).withModel(0, { status: 'slain' });
    const asked = [];
    playUntil(game, ({ turn }) => asked.push(game.decision().seat) && turn === 4);
    expect(game.decision().kind).toBe('deep-strike');
    expect(asked.slice(0, -1)).not.toContain(ANGELS);
  });
});

describe("Turmiel's powers", () => {
  const psychic = (die, placements = {}, options?) =>
    stage('psychic-storm', { turmiel: at(10, 12), tetchvar: row(10, 20, 12), ...placements }, options)
      .movementPhase(ANGELS)
      .dice(die)
      .end();
  const manifest = (game, power, dice) =>
    game
      .dice(dice)
      .order({ type: 'manifest', unit: game.id('turmiel'), power, dice: dice.length, target: game.id('tetchvar') });

  test('between moving and shooting he has D6+1 dice, and may use no more', () => {
    const game = psychic(3);
    expect(game.view.phase).toBe('psychic');
    expect(game.decision().psykers).toMatchObject([{ dice: 4, options: [{ power: 'smite' }, { power: 'force' }] }]);
    const greedy = () => game.order({ type: 'manifest', unit: 0, power: 'force', dice: 5 });
    expect(game.refusal(greedy)).toMatchObject({ measured: 5, limit: 4 });
    expect(game.end().view.phase).toBe('shooting');
  });

  test('one 4+ manifests Smite: four shots that roll To Hit, at S4 AP2, and leave him his shooting', () => {
    expect(manifest(psychic(1), 'smite', [3]).eventsOf('fired')).toEqual([]);
    const hit = psychic(1).dice(1, 4).dice(2, 1, 1, 1, 3);
    hit.order({ type: 'manifest', unit: 0, power: 'smite', dice: 2, target: hit.id('tetchvar') }).carryOn();
    expect(hit.view.weapons.smite).toMatchObject({ range: 18, strength: 4, ap: 2, type: 'assault', shots: 4 });
    expect(hit.lastRoll('hit')).toMatchObject({ target: 2, dice: { length: 4 } });
    expect(hit.unit('tetchvar').models).toHaveLength(9);
    expect(hit.decision()).toMatchObject({ kind: 'shoot', units: [0] });
  });

  test('each power is tried once a turn, and Force needs a die left', () => {
    const game = manifest(psychic(2), 'smite', [3]);
    expect(game.decision().psykers).toMatchObject([{ dice: 2, options: [{ power: 'force' }] }]);
    expect(manifest(psychic(1), 'smite', [3, 3]).view.phase).toBe('shooting');
  });

  test('Smite needs range and sight', () => {
    const far = psychic(1, { tetchvar: [at(28.99, 12)] });
    const hidden = psychic(1, {}, { terrain: [piece('wall', 15, 6, 1, 12)] });
    for (const game of [far, hidden]) expect(game.decision().psykers[0].options).toMatchObject([{ power: 'force' }]);
  });

  const locked = () => {
    const game = stage('psychic-storm', {
      turmiel: at(10, 12),
      barachiel: [at(2, 2)],
      ravagers: [null, at(10.99, 12)],
      tetchvar: [at(20, 12)],
    });
    return lock(game, 'turmiel', 'ravagers').withModel(27, { wounds: 3 }).movementPhase(ANGELS).dice(1).end();
  };

  test('locked in combat he has Force alone, which kills with one unsaved wound', () => {
    const game = locked();
    expect(game.decision().psykers[0].options).toMatchObject([{ power: 'force' }]);
    manifest(game, 'force', [4]).dice(3, 1, 1, 1).dice(4).dice(1).until('consolidate');
    expect(game.model(27).status).toBe('slain');
  });

  test('a wound that is saved does nothing, Force or no', () => {
    const game = stage('firefight', { turmiel: at(10, 12), barachiel: [at(2, 2)], kranon: at(10.99, 12) });
    lock(game, 'turmiel', 'kranon').movementPhase(ANGELS).dice(1).end();
    manifest(game, 'force', [4]).dice(6, 1, 1, 1, 6, 5).dice(1, 1, 1, 1);
    untilTurn(game.dice(Array(8).fill(1)), 2, ANGELS);
    expect([game.lastRoll('save').passed, game.model('Kranon').wounds]).toEqual([1, 3]);
  });

  test('Force does nothing to a vehicle', () => {
    const cart = {
      name: 'Cart',
      type: 'walker',
      ws: 1,
      bs: 1,
      s: 1,
      w: 3,
      i: 1,
      a: 1,
      armour: '10/10/10',
      weapons: ['autogun'],
    };
    const armies = ['dark-angels', { name: 'Convoy', units: [{ name: 'Cart', points: 10, models: [cart] }] }];
    const game = stage('firefight', { turmiel: at(10, 12), barachiel: [at(2, 2)], Cart: at(12, 12) }, { armies });
    lock(game, 'turmiel', 'Cart')
      .withUnit('turmiel', { conditions: ['force'] })
      .shootingPhase(ANGELS)
      .until('strike');
    game.dice(6, 1, 1, 1, 6).dice(Array(12).fill(1));
    game.order({ type: 'strike', blows: [{ model: 1, weapon: 'force-sword' }] });
    expect(game.model('Cart').wounds).toBe(2);
  });

  test('Force lasts until his next turn', () => {
    const game = untilTurn(manifest(psychic(1), 'force', [4]), 1, CHAOS);
    expect(game.unit('turmiel').conditions).toEqual(['force']);
    expect(untilTurn(game, 2, ANGELS).unit('turmiel').conditions).toEqual([]);
  });

  test.each([
    [[6, 5], 2],
    [[6, 6], 1],
    [[6, 6, 6], 1],
  ])('a test of %j leaves him %i Wounds, with no save', (dice, wounds) => {
    expect(manifest(psychic(2), 'force', dice).model(0).wounds).toBe(wounds);
  });

  test('a Smite that kills him still works, and with the last Cultist it is a draw', () => {
    const game = stage('psychic-storm', { turmiel: at(10, 12), tetchvar: [at(20, 12)] }).withModel(0, { wounds: 1 });
    game.movementPhase(ANGELS).dice(1).end().dice(6, 6).dice(2, 1, 1, 1, 6);
    game.order({ type: 'manifest', unit: 0, power: 'smite', dice: 2, target: game.id('tetchvar') }).carryOn();
    expect(game.view.result).toMatchObject({ reason: 'wiped-out', drawn: [ANGELS, CHAOS] });
  });

  test('the side that is left wins', () => {
    const game = stage('psychic-storm', { turmiel: at(10, 12), tetchvar: [at(20, 12)] }).withModel(0, { wounds: 1 });
    expect(manifest(game.movementPhase(ANGELS).dice(1).end(), 'force', [6, 6]).view.result.winners).toEqual([CHAOS]);
  });
});

describe('arriving through difficult terrain', () => {
  const arriving = () =>
    untilTurn(begin('east edge', { terrain: [piece('woods', 43, 0, 5, 6)] }), 2, ANGELS)
      .withModel(0, at(2, 2))
      .edit(({ state }) => {
        for (const model of state.models) if (model.x > 30) model.x -= 12;
      })
      .until('reserve-entry');
  const deep = row(10, 43, 0.6, 0, 1);

  test('a roll that falls short holds the unit to that many inches from its edge', () => {
    const game = place(arriving().dice(2, 3), 'anarkus', deep);
    expect(game.decision()).toMatchObject({ kind: 'reserve-entry', area: [{ x: 45, width: 3 }] });
    expectInside(game.answer('reserve-entry').unit('anarkus').models, [45, 0, 48, 24]);
    expect(game.rolls('difficult-terrain').filter(({ unit }) => unit === game.id('anarkus'))).toHaveLength(1);
  });

  test('a roll that is enough leaves it where it was put', () => {
    expect(place(arriving().dice(1, 6), 'anarkus', deep).unit('anarkus').models).toMatchObject(deep);
  });
});
