import { signal } from '@preact/signals';
import { randomHex } from '../../client-sdk/fairness.ts';
import type {
  ArmySource,
  Client,
  ListProblem,
  MissionFile,
  MissionInfo,
  MissionReview,
} from '../../client-sdk/index.ts';
import { type Editable, Spot } from '../armies/spot.ts';
import { go, linkTo } from '../routes.ts';
import { DelayedReview, UndoHistory } from '../ui/editing.ts';
import { remembered } from '../ui/storage.ts';

const REVIEW_AFTER_MS = 250;

interface Version {
  file: MissionFile;
  /** The `savedAt` of the saved mission that it is, or was made from. */
  base: number | null;
}

/** Missions with changes that the server has not got, by their id. */
export const missionDrafts = remembered<Record<string, Version>>('mission-drafts', {});

export function keepDraft(id: string, draft: Version | undefined): void {
  const { [id]: _, ...others } = missionDrafts.value;
  missionDrafts.value = draft ? { [id]: draft, ...others } : others;
}

/** With its unsaved changes, if it has any. */
export async function latestMission(id: string, client: Client): Promise<Version> {
  const draft = missionDrafts.peek()[id];
  if (draft) return draft;
  if (!client.player) throw new Error('You have no such mission.');
  const { mission, savedAt } = await client.savedMission(id);
  return { file: mission, base: savedAt };
}

function startMission(file: MissionFile): void {
  const id = randomHex(8);
  keepDraft(id, { file, base: null });
  go(linkTo('mission', id));
}

export async function copyMission(client: Client, { id, name }: MissionInfo): Promise<void> {
  const { id: _, lesson: __, source: ___, ...file } = await client.missionFile(id);
  startMission({ ...file, name: `My ${name.replace(/^The /, '')}` });
}

export const importMission = async (client: Client, source: ArmySource): Promise<void> =>
  startMission((await client.reviewMission(source)).file);

/** One mission that is being edited. The server reviews each change, and the browser keeps it until it is saved. */
export class MissionEditor implements Editable {
  readonly id: string;
  readonly root = new Spot(this);
  readonly review;
  /** The briefing as it last was without problems, so that the map does not vanish while a number is typed. */
  readonly info;
  readonly history = new UndoHistory<MissionFile>();
  readonly #nextReview = new DelayedReview(() => this.check(), REVIEW_AFTER_MS);
  readonly failure = this.#nextReview.failure;
  readonly #client: Client;
  readonly #file;
  #base: Version['base'];

  private constructor(id: string, client: Client, review: MissionReview, base: Version['base']) {
    this.id = id;
    this.#client = client;
    this.review = signal(review);
    this.info = signal(review.info);
    this.#file = signal(review.file);
    this.#base = base;
  }

  static async open(id: string, client: Client): Promise<MissionEditor> {
    const { file, base } = await latestMission(id, client);
    return new MissionEditor(id, client, await client.reviewMission(file), base);
  }

  get list(): MissionFile {
    return this.#file.value;
  }

  get problems(): readonly ListProblem[] {
    return this.review.value.problems;
  }

  get unsaved(): boolean {
    return this.id in missionDrafts.value;
  }

  replace(file: MissionFile, typing?: string): void {
    this.history.keep(this.list, typing);
    this.#show(file);
  }

  undo(): void {
    const file = this.history.takeLast();
    if (file) this.#show(file);
  }

  async save(client: Client): Promise<void> {
    const file = this.list;
    this.#base = (await client.saveMission(file, this.id, { replaces: this.#base })).savedAt;
    keepDraft(this.id, file === this.list ? undefined : { file: this.list, base: this.#base });
  }

  /** Takes up what another tab or device has saved. Undo brings back what was here. */
  async takeSaved(client: Client): Promise<void> {
    const { mission, savedAt } = await client.savedMission(this.id);
    this.replace((await client.reviewMission(mission)).file);
    this.#base = savedAt;
    keepDraft(this.id, undefined);
  }

  async check(): Promise<MissionReview> {
    this.#nextReview.cancel();
    const file = this.list;
    const review = await this.#client.reviewMission(file);
    if (file !== this.list) return this.check();
    [this.review.value, this.info.value, this.failure.value] = [review, review.info ?? this.info.value, undefined];
    return review;
  }

  #show(file: MissionFile): void {
    this.#file.value = file;
    keepDraft(this.id, { file, base: this.#base });
    this.#nextReview.restart();
  }
}
