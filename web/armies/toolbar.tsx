import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { count } from '../game/words.ts';
import { playersOf } from '../lobby/briefing.tsx';
import { EnlistForm } from '../lobby/enlist-form.tsx';
import { go, linkTo } from '../routes.ts';
import { useSession } from '../session.ts';
import { ConflictDialog, saving } from '../ui/conflict.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Button } from '../ui/fields.tsx';
import { keepDraft } from './drafts.ts';
import type { Editor } from './editor.ts';

interface Asking {
  editor: Editor;
  onClose: () => unknown;
}

function PlayDialog({ editor, onClose }: Asking): VNode {
  const session = useSession();
  const { army, missions } = editor.review.value;
  const legal = missions.flatMap(({ id, problems }) => (problems.length === 0 && session.mission(id)) || []);
  const barred = army ? 'It is legal for no mission. The page says why.' : 'Mend its faults first.';
  return (
    <Dialog title="Play this army" onClose={onClose}>
      <p>{legal.length > 0 ? 'Choose a mission. You set the table next.' : barred}</p>
      <div class="mission-links">
        {legal.map((mission) => (
          <a class="button" href={linkTo('new', mission.id, { army: editor.id })}>
            {mission.name} <small>{playersOf(mission)}</small>
          </a>
        ))}
      </div>
    </Dialog>
  );
}

function Conflict({ editor, onClose }: Asking): VNode {
  const { client } = useSession();
  const saveCopy = async (name: string): Promise<void> => {
    const { id } = await client.saveArmy({ ...editor.list, name });
    keepDraft(editor.id, undefined);
    go(linkTo('army', id));
  };
  const takeSaved = async (): Promise<void> => {
    keepDraft(editor.id, undefined);
    await editor.catchUp(client);
  };
  return <ConflictDialog noun="army" name={editor.root.at('name').text} {...{ saveCopy, takeSaved, onClose }} />;
}

export function Toolbar({ editor }: { editor: Editor }): VNode {
  const { client } = useSession();
  const asking = useSignal<'name' | 'mission' | 'conflict' | null>(null);
  const close = (): null => (asking.value = null);
  const { army } = editor.review.value;
  const name = editor.root.at('name').text || 'Unnamed army';
  const save = saving(editor, close, () => (asking.value = 'conflict'));
  const size = army?.units.flatMap(({ models }) => models).length ?? 0;
  const facts = army ? [army.faction, count(army.points, 'point'), count(size, 'model')] : ['Not ready to play'];
  return (
    <header class="army-bar">
      <div>
        <h1>{name}</h1>
        <p role="status">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div class="actions">
        <Button disabled={editor.history.isEmpty} onClick={() => editor.undo()}>
          Undo
        </Button>
        <Button onClick={async () => download(`${name}.yaml`, (await editor.check()).yaml)}>Download</Button>
        <Button onClick={() => print()}>Print</Button>
        <Button disabled={!editor.unsaved} onClick={client.player ? () => save(client) : () => (asking.value = 'name')}>
          {editor.unsaved ? 'Save' : 'Saved'}
        </Button>
        <Button tone="primary" onClick={() => editor.check().then(() => (asking.value = 'mission'))}>
          Play this army
        </Button>
      </div>
      {asking.value === 'name' && (
        <Dialog title="Save your army" onClose={close}>
          <EnlistForm submit="Save army" onSubmit={save} />
        </Dialog>
      )}
      {asking.value === 'mission' && <PlayDialog editor={editor} onClose={close} />}
      {asking.value === 'conflict' && <Conflict editor={editor} onClose={close} />}
    </header>
  );
}
