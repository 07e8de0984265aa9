import type { RulebookId } from '../../../client-sdk/protocol/index.ts';
import { booklet } from './booklet.ts';
import { full } from './full.ts';
import type { Rulebook } from './rulebook.ts';

export const rulebookNamed = (id: RulebookId = 'booklet'): Rulebook => (id === 'full' ? full : booklet);
