/** The tactician's temperament, fitted by playing many games with each weight varied. A strategy may change it. */
export const WEIGHTS = {
  /** The share of a bounty that wounds earn before the squad is destroyed. */
  progress: 0.5,
  /** The share of a squad that is as good as lost when it fails its Morale. */
  panic: 0.5,
  /** What the enemy's next turn counts for, against the squad's own. */
  caution: 1,
  /** What multiplies caution for each two points of lead, up to four. */
  leading: 1.6,
  /** Being near good targets in later turns. */
  prospects: 0.8,
  /** The share of an enemy's fire that it keeps when it must go out of its way to see. */
  unseen: 0.42,
  /** How fast an enemy's attention thins out as it has more targets: at 1, it is shared evenly. */
  crowd: 0.75,
  /** The share of the danger that is left to a character with a bodyguard. */
  guarded: 0.3,
  /** The share of the danger that a squad escapes by getting into combat. */
  refuge: 0.65,
  /** The risk of being charged, which the enemy may not take. */
  charged: 0.5,
  /** Each inch, on average, between a squad and its friends. */
  company: 0,
  /** A better place, against a volley now. */
  haste: 0.9,
  /** In deployment: each pip of cover, and each inch from the fight. */
  deployCover: 1.5,
  deployDistance: 0.7,
};

export type Weights = Readonly<typeof WEIGHTS>;
