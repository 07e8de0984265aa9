import { once } from 'node:events';
import { Protocol, Room } from '@colyseus/sdk';
import { WebSocket } from 'ws';
import type { Client } from '../../client-sdk/index.ts';
import { MESSAGES, type Reservation } from '../../client-sdk/protocol/index.ts';

/** Ways round the SDK, for what it would never send. */

export async function post(url: string, body: unknown, headers: Record<string, string> = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const response = await fetch(url, { method: 'POST', body: text, headers });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

export const bearer = ({ token }: Client): Record<string, string> =>
  token ? { authorization: `Bearer ${token}` } : {};

export async function socketUrl(client: Client, id: string, request = {}) {
  const { body } = await post(`${client.url}/api/matches/${id}/connections`, request, bearer(client));
  const { processId, roomId, sessionId }: Reservation = body;
  return `${client.url.replace('http', 'ws')}/${processId}/${roomId}?sessionId=${sessionId}`;
}

/** A plain Colyseus client. `ask` gives the reply or the refusal. */
export async function rawRoom(client: Client, id: string, request = {}) {
  const room = new Room('raw');
  room.reconnection.enabled = false;
  room.onMessage('*', () => {});
  room.connect(await socketUrl(client, id, request), {});
  await new Promise((resolve) => room.onStateChange.once(resolve));
  const read = (answer: unknown) => (typeof answer === 'string' ? JSON.parse(answer) : answer);
  const send = (payload: unknown) => room.request(MESSAGES.request, payload).then(read, (error) => read(error.reason));
  return { room, send, ask: (message: unknown) => send(JSON.stringify(message)) };
}

/** A bare socket that has acknowledged its join. */
export async function rawSocket(client: Client, id: string, request = {}) {
  const socket = new WebSocket(await socketUrl(client, id, request));
  socket.on('error', () => {});
  await once(socket, 'message');
  socket.send(Buffer.of(Protocol.JOIN_ROOM));
  return socket;
}

export async function metric(url: string, name: string) {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
}
