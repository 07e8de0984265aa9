import { LIMITS } from '../../client-sdk/protocol/index.ts';
import { isRecord } from '../rules/format/fields.ts';
import { fileRefusal, quote } from '../rules/format/place.ts';
import { readDocument } from './document.ts';
import { importRoster } from './rosters/index.ts';
import { decode, plainText } from './text.ts';
import { fileInZip, isZip, TOO_LARGE } from './zip.ts';

const MARKUP = /^\s*<[?!a-z]/i;

function textOf(file: Uint8Array): string {
  if (!isZip(file)) return decode(file);
  const { name, bytes } = fileInZip(file);
  const text = decode(bytes);
  if (!MARKUP.test(text)) throw fileRefusal(`The zip holds ${quote(name)}, which is no roster (.ros).`);
  return text;
}

/** Reads a JSON or YAML list, or a roster, into the plain list that `readArmy` takes. Its name does not matter. */
export function parseArmyFile(file: string | Uint8Array): Record<string, unknown> {
  if (file.length > LIMITS.rosterBytes) throw fileRefusal(TOO_LARGE);
  const saved = typeof file === 'string' ? file : textOf(file);
  if (saved.includes('\0')) {
    throw fileRefusal('The file is not text. Save the list as JSON or YAML, or the roster as .ros or .rosz.');
  }
  if (MARKUP.test(saved)) return importRoster(plainText(saved));
  const list = readDocument(saved, { noun: 'army list', mostBytes: LIMITS.httpBodyBytes });
  if (Array.isArray(list)) return { units: list };
  if (!isRecord(list)) throw fileRefusal(`Expected an army list with "units", but found ${quote(list)}.`);
  return list;
}
