/** How the rest of the referee asks the rules. Every question goes through the resolver. */

import type { Adjustable, Model, Unit, Weapon } from '../../../client-sdk/protocol/index.ts';
import type { Attack } from '../attacks/attack.ts';
import { figureOf } from '../core/characteristics.ts';
import type { Game } from '../core/game.ts';
import type { Procedure } from '../core/procedure.ts';
import type { Abilities, Act, Handling } from './abilities.ts';
import type { Reference } from './definition.ts';
import type { Effect, Effects, Scene, Topic } from './effects.ts';
import { NO_EFFECTS } from './effects.ts';
import type { Fact, Facts } from './hearing.ts';
import { HEARING } from './hearing.ts';
import type { Figure, Hook, Subject, Subjects } from './hooks.ts';
import type { Bearer } from './resolver.ts';
import { anyoneHears, effectsOn, giftsIn, modelsOfBearer, ownEffects } from './resolver.ts';

const noFact = (): undefined => undefined;

/** Those that act now, for a topic that no hook describes. */
function acting(game: Game, bearer: Bearer, topic: Topic): Effects {
  const effects = effectsOn(game, bearer, topic);
  if (effects.isPlain(topic)) return effects;
  return effects.holding(topic, { game, models: modelsOfBearer(game, bearer), fact: noFact });
}

/** For several models, what any of them has. */
export const abilitiesOf = (game: Game, bearer: Bearer): Abilities => acting(game, bearer, 'abilities').abilities;

/** Why a rule forbids the act, if one does. */
export const barOn = (game: Game, bearer: Bearer, act: Act): string | undefined =>
  acting(game, bearer, 'forbids').bars[act];

export const may = (game: Game, bearer: Bearer, act: Act): boolean => barOn(game, bearer, act) === undefined;

/** The attacks that rules give a model in melee, beside his weapons. */
export function extraAttacksOf(game: Game, model: Model): Weapon[] {
  return acting(game, model, 'attacksWith').attacks;
}

export const handlingOf = (game: Game, weapon: Weapon): Handling => game.library.ofWeapon(weapon).handling;

/** A rule may be granted on condition of another, and that on condition of the first. */
const MOST_NESTED = 2;
let nested = 0;

/** For one rule to ask about another. */
export function hasRule(game: Game, bearer: Bearer, reference: Reference, form?: 'without-parameter'): boolean {
  const counts = ({ written }: Effect): boolean => !form || !written.includes(':');
  nested++;
  try {
    if (nested <= MOST_NESTED) return acting(game, bearer, reference).at(reference).some(counts);
    return ownEffects(game, bearer)
      .at(reference)
      .some((effect) => effect.when.length === 0 && counts(effect));
  } finally {
    nested--;
  }
}

/** Whether any rule of the bearer's might act at the hook. */
export const listens = (game: Game, bearer: Bearer, hook: Hook): boolean =>
  anyoneHears(game, hook) && effectsOn(game, bearer, hook).at(hook).length > 0;

function sceneOf<H extends Hook>(hook: H, subject: Subjects[H], bearer: Bearer): Scene {
  const { game, charging, imagined } = subject as Subject & Pick<Scene, 'charging' | 'imagined'>;
  const fact = <F extends Fact>(name: F): Facts[F] => HEARING[hook].facts?.[name]?.(subject) as Facts[F];
  return { game, models: modelsOfBearer(game, bearer), fact, charging, imagined };
}

/** The effects that act at a hook, in order: a weapon's, its bearer's own, and those that he is given. */
export function heardAt<H extends Hook>(hook: H, subject: Subjects[H]): readonly Effect[] {
  const { game, imagined } = subject as Subject & Pick<Scene, 'imagined'>;
  const { whose, wielded } = HEARING[hook];
  const ofWeapon = wielded ? game.library.ofWeapon(wielded(subject)) : NO_EFFECTS;
  if (!imagined && !anyoneHears(game, hook) && ofWeapon.at(hook).length === 0) return NO_EFFECTS.all;
  const bearer = whose(subject);
  let effects = effectsOn(game, bearer, hook);
  if (imagined) effects = game.library.ofConditions(imagined).with(effects);
  effects = ofWeapon.with(effects);
  const all = effects.at(hook);
  const ignorable = wielded !== undefined && giftsIn(game).ignoring;
  if (all.length === 0 || (effects.isPlain(hook) && !ignorable)) return all;
  const scene = sceneOf(hook, subject, bearer);
  const heard = effects.holding(hook, scene).at(hook);
  const enemy = ignorable && scene.fact('enemy');
  if (!enemy) return heard;
  const attackers = scene.models;
  const theirs = {
    ...scene,
    models: enemy,
    fact: (name) => (name === 'enemy' ? attackers : scene.fact(name)),
  } as Scene;
  const ignoring = effectsOn(game, enemy, 'ignores').holding('ignores', theirs).all;
  return heard.filter(({ via }) => !ignoring.some(({ part }) => via.includes(part.ignores ?? '')));
}

function act<H extends Hook>(hook: H, subject: Subjects[H], effect: Effect): unknown {
  const { part, reason, grantedBy } = effect;
  subject.by = grantedBy ? `${reason} from ${grantedBy}` : reason;
  return (part[hook] as (subject: Subjects[H], effect: Effect) => unknown)(subject, effect);
}

/** Lets every rule that the hook hears edit the description. */
export function apply<H extends Hook>(hook: H, subject: Subjects[H]): Subjects[H] {
  for (const effect of heardAt(hook, subject)) act(hook, subject, effect);
  return subject;
}

/** Likewise, at a hook where a rule may ask a player. */
export function* run<H extends Hook>(hook: H, subject: Subjects[H]): Procedure {
  for (const effect of heardAt(hook, subject)) {
    const outcome = act(hook, subject, effect);
    if (outcome instanceof Object && Symbol.iterator in outcome) yield* outcome as Procedure;
  }
}

/** Those of a unit's models that an effect acts on, where its hook is the whole unit's. */
export function bearersOf(game: Game, models: readonly Model[], hook: Hook, { id }: Effect): Model[] {
  return models.filter((model) =>
    acting(game, model, hook)
      .at(hook)
      .some((effect) => effect.id === id),
  );
}

const NO_REASONS: readonly string[] = [];

/** As its rules leave it now. A save that it lacks is 7. */
export function characteristicOf(
  game: Game,
  model: Model,
  key: Adjustable,
  kind?: Attack['kind'],
  target?: Unit,
): Figure {
  const value = figureOf(game.profile(model), key);
  return apply('characteristic', { game, model, key, kind, target, value, reasons: NO_REASONS });
}
