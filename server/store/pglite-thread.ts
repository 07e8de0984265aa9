/** PGlite's own thread, where neither a long statement nor a failed write can hold up the sockets. */
import { PGlite } from '@electric-sql/pglite';
import { openFolder } from './pglite-folder.ts';

export type Call =
  | { type: 'open'; dataDir: string | undefined }
  /** Values of the `unparsed` types come back as text. */
  | { type: 'query'; text: string; values: unknown[]; rowMode?: 'array' | 'object'; unparsed?: string[] }
  | { type: 'close' };

/** `code` is Postgres's own, and is left out if the engine itself broke down. */
export type Reply = { rows: unknown[] } | { failure: { code?: string; message: string } };

let client: PGlite;

async function carryOut(call: Call): Promise<unknown[]> {
  if (call.type === 'query') {
    const parsers = Object.fromEntries((call.unparsed ?? []).map((type) => [type, String]));
    return (await client.query(call.text, call.values, { rowMode: call.rowMode, parsers })).rows;
  }
  if (call.type === 'close') await client.close();
  else client = await (call.dataDir === undefined ? PGlite.create() : openFolder(call.dataDir));
  return [];
}

export default async function answer(call: Call): Promise<Reply> {
  try {
    return { rows: await carryOut(call) };
  } catch (error) {
    const { code, severity, message } = error as { code?: string; severity?: string; message?: string };
    return { failure: { code: severity === 'ERROR' ? code : undefined, message: message ?? JSON.stringify(error) } };
  }
}
