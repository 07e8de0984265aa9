import { at } from '../../../../client-sdk/protocol/lookup.ts';
import type { Definition, Family } from '../../effects/definition.ts';
import type { Vocabulary } from '../../effects/vocabulary.ts';
import type { Names } from '../../format/names.ts';
import type { Place } from '../../format/place.ts';
import { PACKS, vocabularyOf } from '../../packs/shipped.ts';

/** For a name that no one list is being read for. */
export const EVERY_PACK = vocabularyOf([]);

export const vocabularyAt = (at: Place | undefined): Vocabulary => at?.scope ?? EVERY_PACK;

function namesIn(family: Family): Names<Definition> {
  const { names } = at(PACKS, 0);
  return names[family].map(({ definition }) => definition);
}

/** Only the core pack defines these. */
export const UNIT_TYPES = namesIn('unit-type');
export const WEAPON_TYPES = namesIn('weapon-type');
