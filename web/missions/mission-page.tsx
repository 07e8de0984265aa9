import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { CUSTOM_MISSION, type EffectSchemas } from '../../client-sdk/protocol/index.ts';
import { Input } from '../armies/inputs.tsx';
import { count } from '../game/words.ts';
import { Briefing } from '../lobby/briefing.tsx';
import { EnlistForm } from '../lobby/enlist-form.tsx';
import { go, linkTo, MISSIONS } from '../routes.ts';
import { useSession } from '../session.ts';
import { ConflictDialog, saving } from '../ui/conflict.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Button } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { Problem } from '../ui/notices.tsx';
import { Page, Standby } from '../ui/page.tsx';
import { Balance } from './balance.tsx';
import { keepDraft, MissionEditor } from './editor.ts';
import { Ground, Objectives, Players, SetUp } from './field-form.tsx';
import { Section } from './parts.tsx';
import { SpecialRules, Victory } from './victory-form.tsx';

function AsText({ editor, yaml, onClose }: { editor: MissionEditor; yaml: string; onClose: () => unknown }): VNode {
  const { client } = useSession();
  const text = useSignal(yaml);
  const apply = async (): Promise<void> => {
    editor.replace((await client.reviewMission(text.value)).file);
    onClose();
  };
  return (
    <Dialog title="The mission as text" onClose={onClose}>
      <Form submit="Use this text" onSubmit={apply}>
        <textarea
          class="mission-text"
          aria-label="YAML"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
      </Form>
    </Dialog>
  );
}

function Conflict({ editor, onClose }: { editor: MissionEditor; onClose: () => unknown }): VNode {
  const { client } = useSession();
  const saveCopy = async (name: string): Promise<void> => {
    const { id } = await client.saveMission({ ...editor.list, name });
    keepDraft(editor.id, undefined);
    go(linkTo('mission', id));
  };
  const takeSaved = (): Promise<void> => editor.takeSaved(client);
  return <ConflictDialog noun="mission" name={editor.root.at('name').text} {...{ saveCopy, takeSaved, onClose }} />;
}

function Tools({ editor }: { editor: MissionEditor }): VNode {
  const { client } = useSession();
  const asking = useSignal<'name' | 'conflict' | null>(null);
  const close = (): null => (asking.value = null);
  const yaml = useSignal<string | null>(null);
  const fileName = `${
    editor.root
      .at('name')
      .text.toLowerCase()
      .replace(/[^\p{L}\d]+/gu, '-') || 'mission'
  }.yaml`;
  const save = saving(editor, close, () => (asking.value = 'conflict'));
  const play = async (): Promise<unknown> =>
    (await editor.check()).info && go(linkTo('new', CUSTOM_MISSION, { mission: editor.id }));
  return (
    <div class="actions">
      <Button tone="primary" disabled={editor.problems.length > 0} onClick={play}>
        Play it
      </Button>
      <Button disabled={!editor.unsaved} onClick={client.player ? () => save(client) : () => (asking.value = 'name')}>
        {editor.unsaved ? 'Save' : 'Saved'}
      </Button>
      <Button onClick={async () => download(fileName, (await editor.check()).yaml)}>Download</Button>
      <Button onClick={async () => (yaml.value = (await editor.check()).yaml)}>Edit as text</Button>
      <Button tone="quiet" disabled={editor.history.isEmpty} onClick={() => editor.undo()}>
        Undo
      </Button>
      {asking.value === 'name' && (
        <Dialog title="Save the mission" onClose={close}>
          <EnlistForm submit="Save it" onSubmit={save} />
        </Dialog>
      )}
      {asking.value === 'conflict' && <Conflict editor={editor} onClose={close} />}
      {yaml.value !== null && <AsText editor={editor} yaml={yaml.value} onClose={() => (yaml.value = null)} />}
    </div>
  );
}

function MissionForm({ editor, schemas }: { editor: MissionEditor; schemas: EffectSchemas }): VNode {
  const { root, problems } = editor;
  const [info, failure] = [editor.info.value, editor.failure.value];
  return (
    <Page
      aside={
        <a class="button quiet" href={MISSIONS}>
          Your missions
        </a>
      }
    >
      <div class="columns mission-editor">
        <div class="stack preview-column">
          <Tools editor={editor} />
          {failure !== undefined && <Problem error={failure} />}
          {problems.length > 0 && (
            <div class="verdict bad" role="alert">
              <b>{count(problems.length, 'problem')} to mend before it can be played</b>
              {problems.map(({ place, message }) => (
                <p>
                  <code>{place}</code> {message}
                </p>
              ))}
            </div>
          )}
          {info ? <Briefing mission={info} /> : <h1>{root.at('name').text || 'A new mission'}</h1>}
          <Balance editor={editor} />
        </div>
        <div class="stack">
          <Section title="Story" root={root} keys={['name', 'briefing', 'source']}>
            <div class="cells">
              <Input wide label="Name" spot={root.at('name')} />
              <Input wide label="Written by" spot={root.at('source')} />
            </div>
            <label class="cell">
              <span>Briefing</span>
              <textarea
                value={root.at('briefing').text}
                onInput={({ currentTarget }) => root.at('briefing').set(currentTarget.value || undefined, true)}
              />
            </label>
          </Section>
          <Players root={root} />
          <Ground root={root} />
          <Objectives root={root} />
          <SetUp root={root} />
          <Victory root={root} />
          <SpecialRules root={root} schemas={schemas} />
        </div>
      </div>
    </Page>
  );
}

export function MissionPage({ id }: { id: string }): VNode {
  const { client } = useSession();
  const { value, error } = useLoaded(() => Promise.all([MissionEditor.open(id, client), client.armyOptions()]), []);
  return value ? <MissionForm editor={value[0]} schemas={value[1].effects} /> : <Standby error={error} />;
}
