/** The face that the rules show to bots: what can be read from a game, and the odds. Nothing here rolls or changes it. */

export { arcOfFire, arcsOf, isInArc } from './attacks/arcs.ts';
export type { Attack, Firing, Volley } from './attacks/attack.ts';
export { isOuterBand } from './attacks/bands.ts';
export { coverSave } from './attacks/cover.ts';
export { aimOf, markerOf, reachOf } from './attacks/markers/index.ts';
export { exposedPassengers } from './attacks/no-escape.ts';
export { harmOfHit, meanOf } from './attacks/odds.ts';
export { Sightlines } from './attacks/sight.ts';
export { shotTest } from './attacks/to-hit.ts';
export { asWielded } from './attacks/wielding.ts';
export { LEADER_SKILLS } from './catalogue/skills.ts';
export { averageOf } from './core/amounts.ts';
export { is } from './core/conditions.ts';
export { chance } from './core/dice-test.ts';
export { Game } from './core/game.ts';
export { embarkedIn, passengersOf, transportOf } from './core/passengers.ts';
export { chanceOf, chanceOfAtMost } from './core/rolls.ts';
export { pointsOf, scoredAs } from './core/score.ts';
export { allSides, contenders } from './core/sides.ts';
export {
  COMBAT_SPEED,
  enemiesOf,
  hasMoved,
  isVehicle,
  modelsIn,
  modelsOf,
  modelsOnTable,
  partsOf,
  rosterOf,
  squadOf,
  squads,
  vehicleOf,
} from './core/squads.ts';
export { abilitiesOf, handlingOf } from './effects/asking.ts';
export { cardNumbered, heldBefore, type TacticalObjective } from './missions/cards/deck.ts';
export { PREY } from './missions/cards/deeds.ts';
export { scoringUnits } from './missions/holding.ts';
export { enemyLines, ownLines } from './missions/scoring/ground.ts';
export { isOpenTo } from './missions/scoring/kind.ts';
export { isWanted } from './missions/scoring/losses.ts';
export { attacksWith, blowsOf, expectedWounds, initiativeWith, meleeWeapons } from './phases/assault/blows.ts';
export { bluntsCharges } from './phases/assault/charge.ts';
export { approachOf, chargeOdds, chargeTargets } from './phases/assault/charge-range.ts';
export { expectedLastBlows } from './phases/assault/extra-blows.ts';
export { undeployed } from './phases/deployment/deployment.ts';
export { waitingModels } from './phases/deployment/layout.ts';
export { isWarlord } from './phases/deployment/warlords.ts';
export { homeEdge } from './phases/deployment/zones.ts';
export { atRisk, isSlowed } from './phases/movement/dangerous-terrain.ts';
export { type Course, type MoveRequest, plotCourse } from './phases/movement/free-move.ts';
export { crossesDifficultTerrain, goesOver, surroundings } from './phases/movement/ground.ts';
export { pathsOf } from './phases/movement/moves.ts';
export { paceOf } from './phases/movement/pace.ts';
export { casterOf, castingOf, castsOf, isAttack } from './phases/psychic/casting.ts';
export { chanceOfSuccesses } from './phases/psychic/deny.ts';
export { firstWeapons } from './phases/shooting/fire-plan.ts';
export { canShootAt, firingRange, sightlinesOf, usableGuns } from './phases/shooting/obstacles.ts';
export { compatible, isGunslinger, spoilsOthers } from './phases/shooting/together.ts';
export {
  forbidsCharge,
  gunsOf,
  inFiringOrder,
  isHardToHit,
  isSpoiledByMoving,
  isThrown,
  onlyMarks,
  shotsAt,
} from './phases/shooting/weapons.ts';
export { advisedSkills, categoryOf } from './phases/specialists.ts';
export { expectOverwatch } from './queries/charge.ts';
export { expectPassengerLosses } from './queries/passenger-odds.ts';
export { expectVolley } from './queries/volley-odds.ts';
export { gameOf } from './referee/game-of.ts';
export { judge } from './referee/judge.ts';
export { boostOf, can } from './units/acts.ts';
export { leadershipTest } from './units/leadership.ts';
export { fights, joinsOthers, leads, majority } from './units/qualities.ts';
export { spend } from './work.ts';
