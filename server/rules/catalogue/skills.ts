import type { ModelRule, Skill, WeaponRule } from '../../../client-sdk/protocol/index.ts';

/** A Kill Team skill is a rule for its model, or for his shots or his blows. */
export const SKILLS: Readonly<Record<Skill, { model?: ModelRule; shots?: WeaponRule; blows?: WeaponRule }>> = {
  'counter-attack': { model: 'counter-attack' },
  'furious-charge': { model: 'furious-charge' },
  hatred: { model: 'hatred' },
  rage: { model: 'rage' },
  'hammer-of-wrath': { model: 'hammer-of-wrath' },
  'instant-death': { blows: 'instant-death' },
  'ignores-cover': { shots: 'ignores-cover' },
  'master-crafted': { shots: 'master-crafted' },
  'rending-shots': { shots: 'rending' },
  sniper: { shots: 'sniper' },
  pinning: { shots: 'pinning' },
  concussive: { blows: 'concussive' },
  fear: { model: 'fear' },
  fleshbane: { blows: 'fleshbane' },
  poisoned: { blows: 'poisoned' },
  'rending-blows': { blows: 'rending' },
  shred: { blows: 'shred' },
  'eternal-warrior': { model: 'eternal-warrior' },
  fearless: { model: 'fearless' },
  'feel-no-pain': { model: 'feel-no-pain' },
  relentless: { model: 'relentless' },
  stubborn: { model: 'stubborn' },
  fleet: { model: 'fleet' },
  'move-through-cover': { model: 'move-through-cover' },
  'night-vision': { model: 'night-vision' },
  'preferred-enemy': { model: 'preferred-enemy' },
  stealth: { model: 'stealth' },
};

/** What serves a Leader best, in order. */
export const LEADER_SKILLS: readonly Skill[] = ['feel-no-pain', 'stealth', 'preferred-enemy', 'rage', 'rending-shots'];

/** What serves a Specialist whose gun is spoiled by moving, one whose gun pierces armour, and any other. */
export const SPECIALIST_SKILLS: Readonly<Record<'encumbered' | 'piercing' | 'allRound', readonly Skill[]>> = {
  encumbered: ['relentless'],
  piercing: ['preferred-enemy'],
  // Each is of a different category.
  allRound: ['rending-shots', 'preferred-enemy', 'feel-no-pain'],
};
