/**
 * The table's geometry: pure, deterministic, and ignorant of units and seats.
 * Lengths are inches, and every position that it returns is a whole number of hundredths.
 */

export {
  bearing,
  distance,
  distanceToSegment,
  norm,
  pathLength,
  snap,
  snapPoint,
  within,
} from '../../../client-sdk/protocol/measure.ts';
export { advance, advanceToTouch } from './advance.ts';
export { onTable, wholeTable, withinArea } from './area.ts';
export { chargeDistance, closeIn } from './charge.ts';
export { checkMoves, checkPlacement } from './check.ts';
export { coherencyGap } from './coherency.ts';
export { formUp } from './deploy.ts';
export { advanceToEdge } from './edge.ts';
export {
  arcOf,
  gap,
  gapToEdge,
  gapToPoint,
  hullRadius,
  leastGap,
  overlaps,
  whollyWithin,
} from './footprint.ts';
export { faceOnwards } from './formation.ts';
export {
  BLAST_RADIUS,
  bestTemplateAim,
  LARGE_BLAST_RADIUS,
  TEMPLATE_REACH,
  templateCircles,
  underBlast,
  underTemplate,
} from './markers.ts';
export {
  baseOf,
  COHERENCY,
  CONTACT,
  centreOf,
  circleAt,
  ENEMY_CLEARANCE,
  enclose,
  endOf,
  inContact,
  leastBy,
  MAX_WAYPOINTS,
  nearest,
  placedAt,
  project,
  reachesFrontArc,
  sortedBy,
  towards,
  withFacings,
} from './measure.ts';
export { reachOf } from './obstacles.ts';
export { gapToPiece, isConvex, overlapsPiece, piecesNear, polygonOf, regularPolygon, wreckCorners } from './polygon.ts';
export { retreat } from './retreat.ts';
export { ringAround } from './ring.ts';
export { OpenSeeds } from './seeds.ts';
export { type Cover, canSee, corridor, look, type Sighting } from './sight.ts';
export { type Meeting, metOnTheWay, pathEnters, pathTouches } from './sweep.ts';
export { bestTorrent, isLegalTorrent, type Torrent, torrentFrom } from './torrent.ts';
export type { Base, Fault, Moves, Path, Surroundings } from './types.ts';
export { formUpWithin, stepAside } from './vehicles.ts';
