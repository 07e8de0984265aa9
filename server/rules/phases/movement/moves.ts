/** What every kind of move has in common. */
import type { Model, ModelPath, MoveKind, Unit } from '../../../../client-sdk/protocol/index.ts';
import { wound } from '../../core/casualties.ts';
import { impose } from '../../core/conditions.ts';
import type { Game } from '../../core/game.ts';
import { forModel, forUnit, rollTest } from '../../core/rolls.ts';
import { isBike, modelsOf, modelsOnTable, namedModel, refuseRepeats, vehicleOf } from '../../core/squads.ts';
import { bearing, type Moves, nearest, snapPoint } from '../../geometry/index.ts';
import { inDifficultTerrain } from './ground.ts';

const ANYTHING_BUT_ONE = { target: 2, reasons: [] };
const RECKLESS: readonly MoveKind[] = ['move', 'turbo-boost', 'charge', 'fall-back'];

export function pathsOf(moves: Moves): ModelPath[] {
  return Array.from(moves, ([model, path]) => ({ model, path }));
}

/** A player's paths, to the hundredth of an inch. One that goes nowhere is no move. */
export function readPaths(game: Game, movers: readonly Model[], paths: readonly ModelPath[]): Moves {
  const moves: Moves = new Map();
  for (const entry of paths) {
    const model = namedModel(game, entry.model, movers);
    const path = entry.path.map(snapPoint);
    if (path.some(({ x, y }) => x !== model.x || y !== model.y)) moves.set(model.id, path);
  }
  refuseRepeats(game, paths);
  return moves;
}

/** Turns a walker as its owner says, or else towards the nearest enemy. */
export function face(game: Game, unit: Unit, facing?: number): void {
  const walker = vehicleOf(game, unit);
  if (!walker || unit.conditions.includes('immobilised')) return;
  const enemies = modelsOnTable(game).filter((model) => game.sideOf(model) !== unit.side);
  const { width, height } = game.state.table;
  const ahead = nearest(walker, enemies) ?? { x: width / 2, y: height / 2 };
  game.changeModel(walker, { facing: facing ?? bearing(walker, ahead) });
}

function weave(game: Game, bike: Model): void {
  const roller = forModel(game, bike);
  if (rollTest(game, 'dangerous-terrain', roller, ANYTHING_BUT_ONE)) return;
  const { save } = game.profile(bike);
  if (save === null || !rollTest(game, 'save', roller, { target: save, reasons: ['armour'] })) {
    wound(game, bike, null, bike.wounds);
  }
}

/** In hard going, bikes test as one before they set off. Returns whether the unit is free to. */
export function getsUnderWay(game: Game, unit: Unit): boolean {
  if (game.state.going !== 'hard' || !modelsOf(game, unit).some((model) => isBike(game, model))) return true;
  if (rollTest(game, 'entangle', forUnit(unit), ANYTHING_BUT_ONE)) return true;
  impose(game, unit, 'entangled');
  return false;
}

export function moveModels(game: Game, unit: Unit, how: MoveKind, moves: Moves, facing?: number): void {
  const paths: ModelPath[] = [];
  const testsBikes = game.state.going === 'normal' && RECKLESS.includes(how);
  const bikes = [...moves.keys()].map((id) => game.model(id)).filter((model) => isBike(game, model));
  const weaving = testsBikes ? inDifficultTerrain(game, bikes, moves) : [];
  game.mission.onMove?.(game, moves, how);
  for (const [id, path] of moves) {
    const model = game.model(id);
    paths.push({ model: id, path: [{ x: model.x, y: model.y }, ...path] });
    const { x, y } = path.at(-1) ?? model;
    game.changeModel(model, { x, y, movedIn: how === 'move' ? game.state.turn : model.movedIn });
  }
  if (moves.size > 0) game.emit({ type: 'moved', unit: unit.id, how, paths });
  if (moves.size > 0 || facing !== undefined) face(game, unit, facing);
  for (const bike of weaving) weave(game, bike);
}
