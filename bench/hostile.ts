/** Legal matches at the limits, each of which is the worst that was found for some kind of request. */
import {
  type CreateMatch,
  type Decision,
  LIMITS,
  type Order,
  type Query,
  type View,
} from '../client-sdk/protocol/index.ts';
import { range } from './numbers.ts';

const BODY = { name: 'Model', ws: 4, bs: 4, s: 4, t: 4, w: 10, i: 4, a: 10, ld: 10, save: 3, baseMm: LIMITS.minBaseMm };
const TANK = { name: 'Tank', type: 'Vehicle (Tank, Fast)', bs: 4, armour: '12/12/12', w: 10, hull: '2x3' };
const TABLE = { width: LIMITS.tableWidth, height: LIMITS.tableHeight };

function army(units: number, count: number, model: object, type: string, guns = 1): Record<string, unknown> {
  const reach = /Template/.test(type) ? 'template' : 144;
  const weapons = range(guns).map((n) => ({
    name: `Gun ${'ABCDEFGHIJKL'[n]}`,
    type: type.replace('Template, ', ''),
    strength: 4,
    range: reach,
  }));
  const models = [{ ...model, count, weapons: weapons.map(({ name }) => name) }];
  return { name: 'Horde', weapons, units: range(units).map((n) => ({ name: `Unit ${n + 1}`, points: 1, models })) };
}

/** As many pieces as a table may have, each with as many corners, across the middle of the table. */
const THICKET = range(LIMITS.terrainPieces).map((piece) => ({
  kind: piece % 2 ? ('rock' as const) : ('ruin' as const),
  corners: range(LIMITS.terrainCorners).map((corner) => ({
    x: 4.5 + 9 * (piece % 16) + Math.round(250 * Math.cos((corner * Math.PI) / 8)) / 100,
    y: 34.5 + 9 * (piece >> 4) + Math.round(250 * Math.sin((corner * Math.PI) / 8)) / 100,
  })),
}));

function duel(list: Record<string, unknown>, options: Partial<CreateMatch> = {}): CreateMatch {
  return { mission: 'firefight', pace: 'full', terrain: [], seats: [{ army: list }, { army: list }], ...options };
}

const MOST = LIMITS.modelsPerArmy;
const CROWDED = { table: TABLE, terrain: THICKET };

export const HOSTILE: Record<string, CreateMatch> = {
  blasts: duel(army(1, MOST, BODY, 'Assault 20, Blast')),
  barrages: duel(
    army(1, 100, { ...BODY, type: 'Monstrous Creature' }, 'Assault 20, Large Blast, Barrage', 12),
    CROWDED,
  ),
  torrents: duel(army(1, MOST, BODY, 'Template, Assault 20, Torrent')),
  'rapid fire': duel(army(1, MOST, BODY, 'Assault 20, Rending, Twin-linked'), CROWDED),
  squadrons: duel(army(1, 60, TANK, 'Heavy 20, Blast', 12), CROWDED),
  'lone models': duel(army(MOST, 1, BODY, 'Assault 20, Blast'), CROWDED),
  'jump troops': duel(army(2, MOST / 2, { ...BODY, type: 'Jump Infantry' }, 'Assault 1'), {
    table: { width: 48, height: 48 },
  }),
};

function firstEnemy({ units, models, seats }: View, seat: number): View['models'][number] | undefined {
  return models.find(({ unit, status }) => status === 'table' && units[unit]?.side !== seats[seat]?.side);
}

/** The orders that make the referee work hardest: it must solve each move, and aim each shot. */
export function dearOrder(view: View, decision: Decision): Order {
  const enemy = firstEnemy(view, decision.seat);
  if (!enemy) return decision.default;
  const towards = { x: enemy.x, y: enemy.y };
  const unit = 'units' in decision ? decision.units[0] : undefined;
  if (decision.kind === 'move' && unit !== undefined) return { type: 'move', unit, towards };
  if (decision.kind === 'shoot' && unit !== undefined) return { type: 'shoot', unit, target: enemy.unit };
  const charge = decision.kind === 'charge' && decision.charges.find(({ targets }) => targets.length > 0);
  return charge ? { type: 'charge', unit: charge.unit, target: charge.targets[0]! } : decision.default;
}

export function dearQueries(view: View, decision: Decision): Query[] {
  const unit = view.models.find(
    (model) => model.status === 'table' && view.units[model.unit]?.seat === decision.seat,
  )?.unit;
  const target = firstEnemy(view, decision.seat)?.unit;
  if (unit === undefined || target === undefined) return [];
  return [
    { type: 'check', decision: decision.id, order: dearOrder(view, decision) },
    { type: 'targets', unit },
    { type: 'shooters', decision: decision.id },
    ...(['volley', 'sight', 'charge'] as const).map((type) => ({ type, unit, target })),
  ];
}
