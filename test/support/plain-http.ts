/** A client with none of the SDK's code. */
import { randomBytes } from 'node:crypto';

export function httpClient(url, token?) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return {
    token,
    async call(path, body?, method = body ? 'POST' : 'GET') {
      const response = await fetch(`${url}/api${path}`, { method, headers, body: body && JSON.stringify(body) });
      return response.json();
    },

    /** Collects a stream's events until it ends or is closed. */
    async stream(path, more = {}) {
      const abort = new AbortController();
      const response = await fetch(`${url}/api${path}`, { headers: { ...headers, ...more }, signal: abort.signal });
      const events = [];
      const read = async () => {
        let rest = '';
        for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
          const blocks = (rest + text).split('\n\n');
          rest = blocks.pop();
          for (const block of blocks) {
            const fields = Object.fromEntries(Array.from(block.matchAll(/^(\w+): (.*)$/gm), (line) => line.slice(1)));
            if (fields.data) events.push({ ...fields, data: JSON.parse(fields.data) });
          }
        }
      };
      return { response, events, ended: read().catch(() => {}), close: () => abort.abort() };
    },
  };
}

/** A started Firefight. Each player asks the address of their own place in `urls`. */
export async function httpTable(urls, options = {}) {
  const players = [];
  for (const url of urls)
    players.push(httpClient(url, (await httpClient(url).call('/players', { name: 'Curl' })).token));
  const info = await players[0].call('/matches', { mission: 'firefight', ...options });
  if (info.code) throw new Error(`No match was made: ${info.detail}`);
  const path = `/matches/${info.id}`;
  for (const player of players) {
    await player.call(`${path}/seat`, { entropy: randomBytes(16).toString('hex'), key: info.keys?.seat });
  }
  /** Answers the next decision with its default. Resolves to null once the match is over. */
  const playOne = async () => {
    const [decision] = (await players[0].call(`${path}/view`)).view.decisions;
    const order = decision && { decision: decision.id, order: decision.default, key: `order-${decision.id}` };
    return order ? players[decision.seat].call(`${path}/orders`, order) : null;
  };
  return { info, path, players, playOne };
}
