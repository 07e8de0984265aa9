import { LIMITS } from '../../client-sdk/protocol/index.ts';
import { fileRefusal, quote } from '../rules/armies/format/place.ts';
import { parseList } from './document.ts';
import { importRoster } from './rosters/index.ts';
import { decode, plainText } from './text.ts';
import { fileInZip, isZip, TOO_LARGE } from './zip.ts';

const MARKUP = /^\s*<[?!a-z]/i;

/** Looks inside the file if it is a zip. Getting its text is a step of its own, whose cost its size bounds. */
export function openArmyFile(file: Uint8Array): () => string {
  if (file.length > LIMITS.rosterBytes) throw fileRefusal(TOO_LARGE);
  if (!isZip(file)) return () => decode(file);
  const { name, inflate } = fileInZip(file);
  return () => {
    const text = decode(inflate());
    if (!MARKUP.test(text)) throw fileRefusal(`The zip holds ${quote(name)}, which is no roster (.ros).`);
    return text;
  };
}

/** Reads a JSON or YAML list, or a roster, into the plain list that `readArmy` takes. Its name does not matter. */
export function parseArmyFile(file: string | Uint8Array): Record<string, unknown> {
  const saved = typeof file === 'string' ? file : openArmyFile(file)();
  if (saved.length > LIMITS.rosterBytes) throw fileRefusal(TOO_LARGE);
  const text = plainText(saved);
  if (text.includes('\0')) {
    throw fileRefusal('The file is not text. Save the list as JSON or YAML, or the roster as .ros or .rosz.');
  }
  if (MARKUP.test(text)) return importRoster(text);
  if (saved.length > LIMITS.httpBodyBytes) {
    throw fileRefusal(`The file is larger than the limit of ${LIMITS.httpBodyBytes / 1024} KB.`);
  }
  return parseList(text);
}
