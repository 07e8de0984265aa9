import type { ModelRule, WeaponRule } from '../../../client-sdk/protocol/index.ts';

export interface SpecialRule {
  name: string;
  effect: string;
}

const rule = (name: string, effect: string): SpecialRule => ({ name, effect });

export const SPECIAL_RULES: Readonly<Record<WeaponRule | ModelRule, SpecialRule>> = {
  armourbane: rule('Armourbane', 'Rolls 2D6 to penetrate armour.'),
  blast: rule('Blast', 'Hits every base that a 3" marker touches once it has scattered. It cannot fire Snap Shots.'),
  concussive: rule('Concussive', 'A model that it wounds has Initiative 1 until the next Assault phase ends.'),
  fleshbane: rule('Fleshbane', 'Wounds on 2+, whatever the Toughness.'),
  force: rule('Force', 'While its psyker has manifested Force, one unsaved wound kills.'),
  frag: rule('Frag', 'The bearer keeps its Initiative when it charges a unit in cover.'),
  'gets-hot': rule('Gets Hot', 'Each To Hit roll of 1 wounds the firer, who may save. A Blast tests on its own D6.'),
  grenade: rule('Grenade', 'One model in the unit may throw it instead of firing.'),
  'ignores-cover': rule('Ignores Cover', 'Allows no cover save.'),
  'instant-death': rule('Instant Death', 'One unsaved wound kills, however many Wounds are left.'),
  krak: rule('Krak', 'The bearer may trade its melee attacks on a vehicle for one with this profile.'),
  'master-crafted': rule('Master-crafted', 'Re-rolls one miss a turn.'),
  melta: rule('Melta', 'Rolls 2D6 to penetrate armour within half range.'),
  'one-use': rule('One Use', 'Fires once a game.'),
  pinning: rule('Pinning', 'A unit that it wounds must pass a Leadership test or Go to Ground.'),
  poisoned: rule('Poisoned', 'Never needs more than 4+ to wound.'),
  rending: rule('Rending', 'A 6 To Wound always wounds, at AP2. A 6 to penetrate armour adds D3.'),
  shred: rule('Shred', 'Re-rolls failed To Wound rolls.'),
  sniper: rule('Sniper', 'Wounds on 4+, and at AP2 on a 6.'),
  specialist: rule('Specialist', 'Earns the extra attack for two weapons only beside another Specialist weapon.'),
  template: rule('Template', 'Hits every base under the flame, with no cover save. In Overwatch it scores D3 hits.'),
  'twin-linked': rule('Twin-linked', 'Re-rolls misses.'),
  unwieldy: rule('Unwieldy', 'Strikes at Initiative 1, unless a Walker wields it.'),

  character: rule('Character', 'May issue and accept challenges.'),
  'counter-attack': rule('Counter-attack', '+1 Attack when charged, unless already locked in combat.'),
  'eternal-warrior': rule('Eternal Warrior', 'Loses one Wound to an attack that would kill outright.'),
  fear: rule('Fear', 'Foes in its combat that fail a Leadership test have Weapon Skill 1 for the round.'),
  fearless: rule('Fearless', 'Passes Morale, Regroup and Break tests, and cannot Go to Ground.'),
  'feel-no-pain': rule('Feel No Pain', 'Ignores an unsaved wound on 5+.'),
  fleet: rule('Fleet', 'May re-roll Run and charge dice.'),
  'furious-charge': rule('Furious Charge', '+1 Strength in the turn that it charges.'),
  'hammer-of-wrath': rule(
    'Hammer of Wrath',
    'On the charge, lands one free hit at its own Strength and Initiative 10.',
  ),
  hatred: rule('Hatred', "Re-rolls melee misses in a combat's first round."),
  'independent-character': rule('Independent Character', "Acts alone, or joins and leaves its player's units."),
  'move-through-cover': rule(
    'Move Through Cover',
    'Takes the best of 3D6 in difficult terrain, and charges into cover at full range.',
  ),
  'night-vision': rule('Night Vision', 'Ignores Night Fighting.'),
  'no-fear': rule('And They Shall Know No Fear', 'Regroups without a test, and survives a Sweeping Advance.'),
  'preferred-enemy': rule('Preferred Enemy', 'Re-rolls To Hit and To Wound rolls of 1.'),
  psyker: rule('Psyker', 'May try Smite and Force in the Psychic phase.'),
  rage: rule('Rage', 'Gains 2 Attacks for charging, instead of 1.'),
  relentless: rule('Relentless', 'Fires Heavy weapons on the move, and may charge after Heavy or Rapid Fire shots.'),
  stealth: rule('Stealth', '+1 to cover saves, or a 6+ cover save in the open.'),
  stubborn: rule('Stubborn', 'Ignores penalties to its Leadership.'),
};
