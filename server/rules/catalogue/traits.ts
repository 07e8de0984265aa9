import type { ModelRule } from '../../../client-sdk/protocol/index.ts';

/** What a Warlord's trait does to units within 12" of him. */
export type Aura =
  'shared-leadership' | 'lowest-leadership' | 'move-through-cover' | 'extra-inch' | 'reroll-shots' | 'reroll-blows';

export interface TraitRules {
  name: string;
  effect: string;
  aura?: Aura;
  gains?: readonly ModelRule[];
}

export const TRAITS: Readonly<Record<string, TraitRules>> = {
  rallying: { name: 'Rallying', effect: 'Friends within 12" use his Leadership.', aura: 'shared-leadership' },
  dreaded: { name: 'Dreaded', effect: 'Enemies within 12" use their lowest Leadership.', aura: 'lowest-leadership' },
  pathfinder: { name: 'Pathfinder', effect: 'Friends within 12" have Move Through Cover.', aura: 'move-through-cover' },
  driving: { name: 'Driving', effect: 'Friends within 12" add 1" to Run and charge rolls.', aura: 'extra-inch' },
  spotter: { name: 'Spotter', effect: 'Friends within 12" re-roll 1s To Hit when shooting.', aura: 'reroll-shots' },
  drillmaster: { name: 'Drillmaster', effect: 'Friends within 12" re-roll 1s To Hit in melee.', aura: 'reroll-blows' },

  watchful: { name: 'Watchful', effect: 'He has Counter-attack.', gains: ['counter-attack'] },
  furious: { name: 'Furious', effect: 'He has Furious Charge.', gains: ['furious-charge'] },
  duellist: { name: 'Duellist', effect: '1 victory point for each character that he kills in a challenge.' },
  hardy: { name: 'Hardy', effect: 'He has Feel No Pain.', gains: ['feel-no-pain'] },
  undying: {
    name: 'Undying',
    effect: 'He is Fearless, and regains a Wound on a 5+ after his turn.',
    gains: ['fearless'],
  },

  'cunning-ruse': { name: 'A Cunning Ruse', effect: 'D3+2 models may Outflank.' },
  alert: { name: 'Alert', effect: 'Seizes the Initiative on a 4+.' },
  headsman: { name: 'Headsman', effect: '1 victory point for killing the enemy Leader in a challenge.' },
  commanding: { name: 'Commanding', effect: 'His command range is 12".' },
  skilled: { name: 'Skilled', effect: 'He takes a skill from a category that no Specialist uses.' },
  fanatic: { name: 'Fanatic', effect: 'He has Fearless and Hatred.', gains: ['fearless', 'hatred'] },
};

/** By the D6 rolled. A gap is rolled again. */
export const TRAIT_TABLES = {
  command: ['rallying', 'dreaded', 'pathfinder', 'driving', 'spotter', 'drillmaster'],
  personal: ['watchful', 'furious', null, 'duellist', 'hardy', 'undying'],
  leader: ['cunning-ruse', 'alert', 'headsman', 'commanding', 'skilled', 'fanatic'],
} as const;
