import type { Condition, Model, Unit } from '../../../../client-sdk/protocol/index.ts';
import { countOn, impose, lift } from '../../core/conditions.ts';
import { rollTest } from '../../core/dice-test.ts';
import type { Game } from '../../core/game.ts';
import { at, unique } from '../../core/lists.ts';
import { bodyOf, presentModels, transportOf } from '../../core/passengers.ts';
import { choose, decline, type Procedure, unitOptions } from '../../core/procedure.ts';
import { forUnit } from '../../core/rolls.ts';
import {
  isLocked,
  isVehicle,
  modelsOf,
  modelsOfSide,
  partsOf,
  rosterOf,
  squadOf,
  squads,
  vehicleOf,
} from '../../core/squads.ts';
import { bearersOf, hasRule } from '../../effects/asking.ts';
import { isMonstrous } from '../../effects/matching.ts';
import { explain } from '../../effects/words/word.ts';
import { gap, inContact, leastGap, sortedBy, within } from '../../geometry/index.ts';
import { shootingTargets } from '../../phases/shooting/obstacles.ts';
import { gunsOf } from '../../phases/shooting/weapons.ts';
import { remove } from '../../units/casualties.ts';
import { leadershipTest, takeTest } from '../../units/leadership.ts';
import { isCowed } from '../../units/pinning.ts';
import { insteadOfFiring } from '../instead-of-firing.ts';
import { procedure } from '../procedure.ts';

/** A platoon has up to five squads of ten. */
const MOST_MODELS = 50;

export const combinedSquads = procedure({
  words: 'may merge with other such squads before deployment, into one unit of up to fifty models',
  questions: { 'combine-units': { title: 'Combined Squads' } },
  *muster({ game, unit }) {
    const takesIn = (other: Unit): boolean =>
      other.id < unit.id &&
      other.seat === unit.seat &&
      other.models.length > 1 &&
      other.models.length + unit.models.length <= MOST_MODELS &&
      hasRule(game, rosterOf(game, other), 'rule/combined-squads');
    const options = [decline('Keep it apart'), ...unitOptions(game.state.units.filter(takesIn), 'Merge it into ')];
    const prompt = `Does ${unit.name} combine with another squad?`;
    const picked = yield* choose(game, unit.seat, { kind: 'combine-units', prompt, options, unit: unit.id });
    if (picked === false) return;
    const host = game.unit(picked);
    game.changeUnit(host, { points: host.points + unit.points });
    game.transfer(unit.models, host);
    game.changeUnit(unit, { points: 0, victoryPoints: 0 });
  },
});

const RANGE = 12;
const BELLOW = 18;
const VOX = 'rule/astra-militarum.vox-caster';
const COMMAND_VEHICLE = 'rule/astra-militarum.mobile-command-vehicle';
const RALLY = 'ordered-to-fight-on';
const ANY_OFFICER = ['fire-by-ranks', 'take-aim', 'suppress', 'smite-at-will', 'go-forwards', 'move'];
const SENIOR = ['bring-it-down', 'ignore-cover'];

const standingOrder = { key: 'orders', name: 'Officers’ orders', answers: 'automatic' } as const;

/** These traits make an officer of any other Warlord, and better one who was an officer already. */
const excels = (game: Game, officer: Model, trait: string): boolean =>
  hasRule(game, officer, `trait/astra-militarum.${trait}`) &&
  game.library.ofListed(game.profile(officer)).at('rule/voice-of-command').length > 0;

function unitsInOrderRange(game: Game, officer: Model, senior: boolean): Unit[] {
  const listens = (unit: Unit): boolean =>
    unit.army === game.unit(officer.unit).army &&
    !vehicleOf(game, unit) &&
    !isLocked(game, unit) &&
    !unit.counters?.ordered &&
    (senior || !isCowed(game, unit)) &&
    within(leastGap([officer], modelsOf(game, unit)), excels(game, officer, 'bellowing-voice') ? BELLOW : RANGE);
  const firepower = (unit: Unit): number => (shootingTargets(game, unit).length > 0 ? unit.points : 0);
  return sortedBy(squads(game).filter(listens), (unit) => (isCowed(game, unit) ? -Infinity : -firepower(unit)));
}

/** The orders that the unit can be given, the default first. */
function ordersFor(game: Game, unit: Unit, senior: boolean): Condition[] {
  if (isCowed(game, unit)) return [RALLY];
  const guns = modelsOf(game, unit).flatMap((model) => gunsOf(game, model));
  const targets = shootingTargets(game, unit);
  const hunts =
    guns.some(({ strength }) => strength >= 7) &&
    targets.some((target) => vehicleOf(game, target) || isMonstrous(game, target));
  const lasguns = guns.filter(({ name }) => /lasgun/i.test(name)).length;
  const wishes = [
    targets.length === 0 && 'move',
    hunts && 'bring-it-down',
    lasguns >= 4 && 'fire-by-ranks',
    'ignore-cover',
    'take-aim',
  ];
  const known = senior ? [...ANY_OFFICER, ...SENIOR] : ANY_OFFICER;
  return sortedBy(known, (id) => (wishes.includes(id) ? wishes.indexOf(id) : wishes.length)).map(
    (id) => `ordered-to-${id}`,
  );
}

const [DOUBLE_ONE, DOUBLE_SIX] = [2, 12];

/** Each holds the last turn in which one of the army's tests for an order was that double. */
const inspired = ({ army }: Unit): string => `inspired-tactics-${army}`;
const incompetent = ({ army }: Unit): string => `incompetent-command-${army}`;

function obeys(game: Game, unit: Unit, officers: Unit): boolean {
  const { turn } = game.state;
  if (game.tally(inspired(unit)) === turn) return true;
  const test = leadershipTest(game, presentModels(game, unit), 'order');
  if (unit !== officers && [officers, unit].every((each) => hasRule(game, presentModels(game, each), VOX)))
    test.reroll('vox-caster');
  const passed = takeTest(test, forUnit(unit));
  if (test.total === DOUBLE_ONE) {
    game.setTally(inspired(unit), turn);
    game.announce('Inspired Tactics: the rest of this turn’s orders need no test');
  } else if (test.total === DOUBLE_SIX) {
    game.setTally(incompetent(unit), turn);
    game.announce('Incompetent Command: no more orders are given in this turn');
  }
  return passed;
}

function* command(game: Game, officer: Model, senior: boolean): Procedure {
  const own = squadOf(game, officer);
  const transport = transportOf(game, own);
  if (isLocked(game, own) || isCowed(game, own) || (transport && !hasRule(game, transport, COMMAND_VEHICLE))) return;
  for (let left = (senior ? 2 : 1) + Number(excels(game, officer, 'master-of-command')); left > 0; left--) {
    if (game.tally(incompetent(own)) === game.state.turn) return;
    const options = [...unitOptions(unitsInOrderRange(game, officer, senior)), decline('No order')];
    const prompt = `Which unit does ${officer.name} give an order to?`;
    const id = yield* choose(game, own.seat, { kind: 'order-unit', prompt, options, unit: own.id });
    if (id === false) return;
    const unit = game.unit(id);
    const orders = ordersFor(game, unit, senior).map((value) => {
      const { name, summary } = game.library.definitionOf(`condition/${value}`);
      return { value, label: `${name} ${summary}` };
    });
    const question = { prompt: `What is the order for ${unit.name}?`, options: orders, unit: id };
    const order = yield* choose(game, own.seat, { kind: 'give-order', ...question });
    countOn(game, unit, 'ordered', 1);
    if (!obeys(game, unit, own)) continue;
    if (order === RALLY) for (const condition of ['falling-back', 'gone-to-ground']) lift(game, unit, condition);
    impose(game, unit, order, 'end-of-turn');
  }
}

export const voiceOfCommand = procedure({
  words:
    'gives an order before shooting to a unit of his army within 12", which obeys if it passes a Leadership test. After a double 1 the turn’s other orders need no test, and after a double 6 there are none. He gives none from inside most vehicles',
  uses: [...ANY_OFFICER, ...SENIOR, 'fight-on'].map((id) => `condition/ordered-to-${id}` as const),
  questions: {
    'order-unit': { title: 'Voice of Command', standingOrder },
    'give-order': { title: 'Give an order', standingOrder },
  },
  *startOfShooting({ game, unit }, effect) {
    for (const officer of bearersOf(game, presentModels(game, unit), 'startOfShooting', effect)) {
      yield* command(game, officer, hasRule(game, officer, 'rule/senior-officer'));
    }
  },
});

export const voxCaster = procedure({
  words: 'lets its unit re-roll a failed test for an order from another unit that has one',
});

export const summaryExecution = procedure({
  words:
    'executes a model to pass a failed Fear, Morale or Pinning test: the cheapest on a 3+, and otherwise the dearest',
  failedLeadership(failure, effect) {
    const { game, unit, purpose, holds } = failure;
    const models = presentModels(game, unit);
    const commissars = bearersOf(game, models, 'failedLeadership', effect);
    const others = sortedBy(
      models.filter((model) => !commissars.includes(model)),
      (model) => game.profile(model).points,
    );
    if (holds || others.length === 0 || !['fear', 'morale', 'pinning'].includes(purpose)) return;
    const fair = rollTest(game, 'execution', forUnit(unit), { target: 3, reasons: ['to pick the victim'] });
    const victim = at(others, fair ? 0 : others.length - 1);
    game.announce(`${at(commissars, 0).name} executes ${victim.name}, and the test is passed`);
    remove(game, victim, 'slain');
    failure.holds = true;
  },
});

export const bearsLosses = procedure({
  words: 'takes no Morale check for losing a quarter of its models',
  leadership(test) {
    const unit = squadOf(test.game, at(test.models, 0));
    if (!isLocked(test.game, unit) && partsOf(test.game, unit).some(({ losses }) => losses > 0)) test.pass('morale');
  },
});

export const awakenTheMachine = procedure({
  words: 'may give up his shots to give a friendly vehicle within 12" Power of the Machine Spirit for the turn',
  uses: ['condition/astra-militarum.awakened'],
  questions: {
    awaken: {
      title: 'Awaken the Machine',
      standingOrder: { key: 'awaken', name: 'Awaken the Machine', answers: 'automatic' },
    },
  },
  ...insteadOfFiring(function* (game, priest) {
    const { seat, side, id } = game.unit(priest.unit);
    const near = modelsOfSide(game, side).filter(
      (each) => each.status === 'table' && isVehicle(game, each) && within(gap(bodyOf(game, priest), each), RANGE),
    );
    const options = [...near.map((each) => ({ value: each.id, label: `Awaken ${each.name}` })), decline('Shoot')];
    const prompt = `Does ${priest.name} awaken a machine instead of shooting?`;
    const picked = yield* choose(game, seat, { kind: 'awaken', prompt, options, unit: id });
    if (picked === false) return false;
    const vehicle = game.model(picked);
    const condition = 'astra-militarum.awakened';
    game.changeModel(vehicle, {
      conditions: unique([...(vehicle.conditions ?? []), condition]),
      lapsing: unique([...(vehicle.lapsing ?? []), condition]),
    });
    game.emit({ type: 'condition', unit: vehicle.unit, model: picked, condition, on: true });
    return true;
  }),
});

export const slabshield = procedure({
  words: 'has +1 to its armour save while it touches another slabshield of its unit',
  characteristic(figure, effect) {
    const { game, model, key, value } = figure;
    if (key !== 'save' || value <= 2) return;
    const touching = modelsOf(game, squadOf(game, model)).filter(
      (other) => other.id !== model.id && inContact(model, other),
    );
    if (bearersOf(game, touching, 'characteristic', effect).length === 0) return;
    figure.value--;
    explain(figure, `+1 for ${figure.by}`);
  },
});
