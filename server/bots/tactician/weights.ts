/** The tactician's temperament. These were fitted by playing many games, with each weight varied at random. */
export const WEIGHTS = {
  /** What a victory point is worth in army points. */
  victoryPoint: 70,
  /** The share of a bounty that a wound earns before the squad is destroyed. */
  progress: 0.5,
  /** The enemy's next turn, against the squad's own; and how that is multiplied when leading and when trailing. */
  caution: 0.9,
  leading: 1.5,
  trailing: 0.9,
  /** Being near good targets in later turns. */
  prospects: 0.8,
  /** The share of an enemy's fire that it keeps when it must go out of its way to see. */
  unseen: 0.4,
  /** The share of the danger that is left to a character with a bodyguard. */
  guarded: 0.2,
  /** The chance to charge, and the risk of being charged. */
  charge: 0.8,
  charged: 0.5,
  /** A better place, against a volley now. */
  haste: 1,
  /** What a better cover save is worth, in volleys like the one that prompts it. */
  ducking: 2,
  /** How many inches further from the fight a squad will deploy for each pip of cover. */
  deployCover: 1.5,

  deployNear: 0.6,
  deployOutlook: 1,
  refuge: 0.6,
  crowd: 0.75,
  ownLeader: 12,
  panic: 0.5,
  stone: 500,
  chase: 0.35,
  escort: 0.08,
  flight: 5,
  kill: 0.5,
  line: 0.5,
  biker: 500,
  cultist: 100,
};
