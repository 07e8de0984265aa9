import { signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import {
  type Catalogue,
  type Client,
  connect,
  type MissionId,
  type MissionInfo,
  Refused,
  type ServerInfo,
} from '../client-sdk/index.ts';
import { remembered } from './ui/hooks.ts';

const SERVER_URL = new URL('.', location.href).href;
const token = remembered<string | null>('token', null);

/** A token that this server does not know, as after its data was cleared, makes the visitor a stranger again. */
async function returningClient(): Promise<Client> {
  try {
    return await connect(SERVER_URL, { token: token.peek() });
  } catch (error) {
    if (error instanceof Refused && error.code === 'unauthorised') return connect(SERVER_URL);
    throw error;
  }
}

/** The visitor, and what the server offers. */
export class Session {
  readonly missions: readonly MissionInfo[];
  readonly catalogue: Catalogue;
  readonly server: ServerInfo;
  private readonly current;

  private constructor(client: Client, missions: readonly MissionInfo[], catalogue: Catalogue, server: ServerInfo) {
    this.current = signal(client);
    this.missions = missions;
    this.catalogue = catalogue;
    this.server = server;
  }

  static async open(): Promise<Session> {
    const client = await returningClient();
    return new Session(client, ...(await Promise.all([client.missions(), client.catalogue(), client.server()])));
  }

  get client(): Client {
    return this.current.value;
  }

  mission(id: MissionId | string | undefined): MissionInfo | undefined {
    return this.missions.find((mission) => mission.id === id);
  }

  /** Makes a stranger a player. */
  async enlist(name: string): Promise<Client> {
    if (!this.client.player) {
      this.current.value = await connect(SERVER_URL, { name });
      token.value = this.client.token;
    }
    return this.client;
  }
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This component belongs inside the app.');
  return session;
}
