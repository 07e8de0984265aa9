import AdmZip from 'adm-zip';
import { LIMITS } from '../../client-sdk/protocol/index.ts';
import { fileRefusal, quote } from '../rules/format/place.ts';
import { spend } from '../rules/work.ts';

export const TOO_LARGE = `The file is larger than the limit of ${LIMITS.rosterBytes / 2 ** 20} MB for a roster, unzipped, or ${LIMITS.httpBodyBytes / 1024} KB for a list.`;

/** What a Mac adds to any zip that it makes. */
const CLUTTER = /^__MACOSX\/|(^|\/)\.DS_Store$/;

export const isZip = ([first, second, third = 0xff]: Uint8Array): boolean =>
  first === 0x50 && second === 0x4b && third < 8;

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw fileRefusal('The zip is damaged or has a password. Save the roster again.');
  }
}

/** The one file in a `.rosz`. Inflating stops at the size that the zip declares, and checks its CRC. */
export function fileInZip(bytes: Uint8Array): { name: string; bytes: Uint8Array } {
  spend(5 * bytes.length);
  const entries = orDamaged(() => new AdmZip(Buffer.from(bytes)).getEntries());
  const files = entries.filter(({ isDirectory, entryName }) => !isDirectory && !CLUTTER.test(entryName));
  const [file] = files;
  if (!file || files.length > 1) throw fileRefusal(`The zip holds ${files.length} files, where a roster's holds one.`);
  if (file.header.size > LIMITS.rosterBytes) throw fileRefusal(TOO_LARGE);
  if (file.header.size === 0) throw fileRefusal(`The zip holds ${quote(file.entryName)}, which is empty.`);
  spend(file.header.size);
  return { name: file.entryName, bytes: orDamaged(() => file.getData()) };
}
