import { type Problem, Refused, type Step, type StepPage, VERSION_HEADER } from './protocol/index.ts';
import { persist } from './retry.ts';

/** How long an answer may take to begin, and then to go on. */
const SILENCE_MS = 6000;
const LONGEST_SILENCE_MS = 120_000;

type Params = Readonly<Record<string, string | number | boolean | undefined>>;

export const matchPath = (id: string, part = ''): string => `/api/matches/${encodeURIComponent(id)}${part}`;

function withParams(path: string, params: Params): string {
  const given = Object.entries(params).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause instanceof Error && error.cause.message) || error.message;
}

/** An answer that came from something on the way, such as a proxy or a wifi sign-in page. */
export class ForeignAnswer extends Refused {
  readonly status: number;

  constructor(url: string, status: number) {
    super('unavailable', `${url} does not answer like a Hellfire server (status ${status})`);
    this.status = status;
  }
}

class Silence extends Refused {}

function jsonIn(text: string): object | undefined {
  try {
    const value = JSON.parse(text);
    return (typeof value === 'object' && value) || undefined;
  } catch {
    return undefined;
  }
}

function isProblem(body: Partial<Problem>, status: number): body is Problem {
  return body.status === status && typeof body.code === 'string' && typeof body.detail === 'string';
}

/** One server's routes, as one player. */
export class Http {
  readonly url: string;
  readonly patienceMs: number;
  readonly #token: string | null;

  constructor(url: string, token: string | null, patienceMs: number) {
    this.url = url;
    this.#token = token;
    this.patienceMs = patienceMs;
  }

  get<T>(path: string, params: Params = {}): Promise<T> {
    return this.#persist(withParams(path, params));
  }

  post<T>(path: string, body: object): Promise<T> {
    return this.#persist(path, body);
  }

  /** Both can be repeated safely. */
  change<T>(method: 'PUT' | 'DELETE', path: string, body?: object): Promise<T> {
    return this.#persist(path, body, method);
  }

  /** For a request that is not safe to repeat. Its one try waits for as long as the repeats would have. */
  withoutRetry<T>(method: 'POST' | 'PUT' | 'DELETE', path: string, body?: object): Promise<T> {
    return this.once(path, body, method, Math.min(Math.max(SILENCE_MS, this.patienceMs), LONGEST_SILENCE_MS));
  }

  upload<T>(path: string, file: Blob, params: Params = {}): Promise<T> {
    return this.post(withParams(path, { ...params, file: true }), file);
  }

  async steps(id: string, key: string | undefined, after: number): Promise<Step[]> {
    const steps: Step[] = [];
    for (;;) {
      const page = await this.get<StepPage>(matchPath(id, '/steps'), { key, after: steps.at(-1)?.seq ?? after });
      steps.push(...page.steps);
      if (!page.more) return steps;
    }
  }

  /** A single try: by default a POST if there is a body, otherwise a GET. */
  async once<T>(path: string, body?: object, method = body ? 'POST' : 'GET', silenceMs = SILENCE_MS): Promise<T> {
    const { response, text } = await this.#fetch(
      method,
      path,
      body instanceof Blob ? body : body && JSON.stringify(body),
      silenceMs,
    );
    if (!response.headers.has(VERSION_HEADER)) throw new ForeignAnswer(this.url, response.status);
    const type = response.headers.get('content-type') ?? '';
    if (response.ok && type.includes('text/csv')) return text as T;
    const answer = type.includes('json') ? jsonIn(text) : undefined;
    if (answer && response.ok) return answer as T;
    if (!answer || !isProblem(answer, response.status)) throw new ForeignAnswer(this.url, response.status);
    const { type: _type, title: _title, status: _status, detail, ...refusal } = answer;
    throw Refused.from({ ...refusal, message: detail });
  }

  /** Silence may be a dead line or a busy server, so each try that meets it gives the next twice as long. */
  #persist<T>(path: string, body?: object, method?: string): Promise<T> {
    let silenceMs = SILENCE_MS;
    const attempt = (): Promise<T> =>
      this.once<T>(path, body, method, silenceMs).catch((error: unknown) => {
        if (error instanceof Silence) silenceMs = Math.min(2 * silenceMs, LONGEST_SILENCE_MS);
        throw error;
      });
    return persist(attempt, this.patienceMs);
  }

  async #fetch(
    method: string,
    path: string,
    body: string | Blob | undefined,
    silenceMs: number,
  ): Promise<{ response: Response; text: string }> {
    const headers: Record<string, string> = {};
    if (this.#token) headers.authorization = `Bearer ${this.#token}`;
    if (body) headers['content-type'] = body instanceof Blob ? 'application/octet-stream' : 'application/json';
    const abort = new AbortController();
    const wait = (): ReturnType<typeof setTimeout> => setTimeout(() => abort.abort(), silenceMs);
    let timer = wait();
    try {
      const response = await fetch(this.url + path, { method, headers, body, signal: abort.signal });
      const reader = response.body?.getReader();
      const decoder = new TextDecoder();
      for (let text = ''; ; ) {
        clearTimeout(timer);
        timer = wait();
        const piece = (await reader?.read())?.value;
        text += decoder.decode(piece, { stream: piece !== undefined });
        if (!piece) return { response, text };
      }
    } catch (error) {
      if (abort.signal.aborted) throw new Silence('unavailable', `Cannot reach ${this.url}: no answer in time`);
      throw new Refused('unavailable', `Cannot reach ${this.url}: ${causeOf(error)}`);
    } finally {
      clearTimeout(timer);
    }
  }
}
