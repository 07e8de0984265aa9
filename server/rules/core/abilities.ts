import {
  type Condition,
  type Deed,
  Refused,
  type SeatId,
  type Unit,
  type UnitId,
} from '../../../client-sdk/protocol/index.ts';
import type { Game } from './game.ts';
import type { Act } from './mission.ts';
import { anyHas, hostOf, isBike, isLocked, modelsIn, namedUnit, partsOf } from './squads.ts';

const PHRASES = {
  'falling-back': 'is Falling Back',
  'gone-to-ground': 'has Gone to Ground',
  jinking: 'is Jinking',
  stunned: 'is Stunned',
  immobilised: 'is Immobilised',
  disorientated: 'is Disorientated',
  entangled: 'is entangled',
  moved: 'has already moved',
  arrived: 'has just arrived',
  regrouped: 'has just Regrouped',
  shot: 'has already shot',
  'fired-heavy': 'fired Heavy or Rapid Fire weapons',
  ran: 'has Run',
  boosted: 'has Turbo-boosted',
  'declared-charge': 'has already declared a charge',
  overwatch: 'has already fired Overwatch',
} as const satisfies Partial<Record<Condition | Deed, string>>;
type Bar = keyof typeof PHRASES;

const HALTED: readonly Bar[] = [
  'falling-back',
  'gone-to-ground',
  'disorientated',
  'stunned',
  'immobilised',
  'entangled',
];
const SPENT: readonly Bar[] = ['shot', 'ran', 'boosted'];

const ACTS: Record<Act, { verb: string; barredBy: readonly Bar[] }> = {
  move: { verb: 'move', barredBy: [...HALTED, 'arrived', 'moved'] },
  run: { verb: 'Run', barredBy: [...HALTED, ...SPENT, 'regrouped'] },
  'turbo-boost': { verb: 'Turbo-boost', barredBy: [...HALTED, ...SPENT, 'regrouped'] },
  shoot: { verb: 'shoot', barredBy: SPENT },
  charge: {
    verb: 'charge',
    barredBy: [...HALTED, 'arrived', 'regrouped', 'ran', 'boosted', 'fired-heavy', 'declared-charge'],
  },
  overwatch: { verb: 'fire Overwatch', barredBy: ['falling-back', 'gone-to-ground', 'disorientated', 'overwatch'] },
  jink: { verb: 'Jink', barredBy: ['jinking', 'gone-to-ground'] },
  'go-to-ground': { verb: 'Go to Ground', barredBy: ['gone-to-ground', 'falling-back'] },
};

function unsuited(game: Game, parts: readonly Unit[], act: Act): string | undefined {
  const models = modelsIn(game, parts);
  if (models.length === 0) return 'is not on the table';
  switch (act) {
    case 'run':
      return models.some((model) => isBike(game, model)) ? 'has bikes' : undefined;
    case 'turbo-boost':
      return models.every((model) => isBike(game, model)) ? undefined : 'is not all bikes';
    case 'jink':
      return game.state.advancedRules.jink && models.some((model) => isBike(game, model)) ? undefined : 'may not';
    case 'go-to-ground': {
      const onFoot = models.every((model) => game.profile(model).type === 'infantry');
      return game.state.advancedRules.goToGround && onFoot && !anyHas(game, models, 'fearless') ? undefined : 'may not';
    }
    default:
      return undefined;
  }
}

/** What stops the unit, as the end of a sentence about it. */
function hindrance(game: Game, unit: Unit, act: Act): string | undefined {
  if (isLocked(game, unit)) return 'is locked in combat';
  const parts = partsOf(game, unit);
  for (const part of parts) {
    const marks: readonly string[] = part.conditions.length === 0 ? part.done : [...part.conditions, ...part.done];
    const bar = marks.length > 0 && ACTS[act].barredBy.find((each) => marks.includes(each));
    if (bar) return PHRASES[bar];
  }
  return unsuited(game, parts, act) ?? game.mission.forbids?.(game, unit, act);
}

export function can(game: Game, unit: Unit, act: Act): boolean {
  return hindrance(game, unit, act) === undefined;
}

function refuseUnlessAble(game: Game, unit: Unit, act: Act): void {
  const why = hindrance(game, unit, act);
  if (why) throw new Refused('cannot-act', `${unit.name} cannot ${ACTS[act].verb}: it ${why}`, { unit: unit.id });
}

export function ownUnit(game: Game, seat: SeatId, id: UnitId): Unit {
  const unit = namedUnit(game, id);
  if (unit.seat === seat) return unit;
  throw new Refused('not-your-unit', `${unit.name} belongs to ${game.seat(unit.seat).name}`, { unit: id });
}

/** The seat's unit that an order names, if it is able. Outside a move, a joined character stands for his unit. */
export function ableUnit(game: Game, seat: SeatId, id: UnitId, act: Act): Unit {
  const named = ownUnit(game, seat, id);
  const unit = act === 'move' ? named : hostOf(game, named);
  refuseUnlessAble(game, unit, act);
  return unit;
}

export function ableUnits(game: Game, seat: SeatId, act: Act): Unit[] {
  return game.state.units.filter(
    (unit) => unit.seat === seat && (unit.joined === null || act === 'move') && can(game, unit, act),
  );
}

/** Whether it cannot even Pile In or Consolidate. */
export function isRooted(unit: Unit): boolean {
  return unit.conditions.some((each) => each === 'immobilised' || each === 'stunned' || each === 'entangled');
}
