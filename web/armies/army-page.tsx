import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ArmyNote, ArmyOptions } from '../../client-sdk/index.ts';
import { count } from '../game/words.ts';
import { EnlistForm } from '../lobby/enlist-form.tsx';
import { ARMIES } from '../routes.ts';
import { useSession } from '../session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Button, Select } from '../ui/fields.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { Page, Standby } from '../ui/page.tsx';
import { ArmySummary } from './army-summary.tsx';
import { type CatalogueUnit, NEW_SQUAD, NEW_VEHICLE } from './changes.ts';
import { Editor } from './editor.ts';
import { nameIn } from './inputs.tsx';
import type { Entry, Spot } from './spot.ts';
import { CatalogueForm, CustomForm } from './unit-form.tsx';
import { UnitSheet } from './unit-sheet.tsx';

interface Opened {
  editor: Editor;
  options: ArmyOptions;
}

function Suggestions({ editor, options }: Opened): VNode {
  const { rules } = useSession().catalogue;
  const named = (kind: string): string[] =>
    rules
      .filter((rule) => rule.kind === kind)
      .map(({ name }) => name)
      .sort();
  const lists = {
    weapons: [...editor.root.at('weapons').items.map(nameIn), ...options.weapons],
    rules: named('model'),
    'unit-types': named('unit-type'),
  };
  return (
    <>
      {Object.entries(lists).map(([id, names]) => (
        <datalist id={id}>
          {names.map((name) => (
            <option value={name} />
          ))}
        </datalist>
      ))}
    </>
  );
}

function Toolbar({ editor }: { editor: Editor }): VNode {
  const { client } = useSession();
  const naming = useSignal(false);
  const { army } = editor.review.value;
  const name = editor.root.at('name').text || 'Unnamed army';
  const save = async (): Promise<void> => {
    if (client.player) await editor.save(client);
    else naming.value = true;
  };
  const size = army?.units.flatMap(({ models }) => models).length ?? 0;
  const facts = army ? [army.faction, count(army.points, 'point'), count(size, 'model')] : ['Not ready to play'];
  return (
    <header class="army-bar">
      <div>
        <h1>{name}</h1>
        <p role="status">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div class="actions">
        <Button disabled={editor.history.value.length === 0} onClick={() => editor.undo()}>
          Undo
        </Button>
        <Button onClick={async () => download(`${name}.yaml`, (await editor.check()).yaml)}>Download</Button>
        <Button onClick={() => print()}>Print</Button>
        <Button tone="primary" disabled={!editor.unsaved} onClick={save}>
          {editor.unsaved ? 'Save' : 'Saved'}
        </Button>
      </div>
      {naming.value && (
        <Dialog title="Save your army" onClose={() => (naming.value = false)}>
          <EnlistForm
            submit="Save army"
            onSubmit={(player) => editor.save(player).then(() => (naming.value = false))}
          />
        </Dialog>
      )}
    </header>
  );
}

/** Paper cannot be clicked, so notes are unfolded for it. */
function useNotesInPrint(): void {
  useLayoutEffect(() => {
    const unfold = (): void => {
      const folded = [...document.querySelectorAll<HTMLDetailsElement>('.sheet-notes:not([open])')];
      const toggle = (open: boolean): void => {
        for (const each of folded) each.open = open;
      };
      toggle(true);
      addEventListener('afterprint', () => toggle(false), { once: true });
    };
    addEventListener('beforeprint', unfold);
    return () => removeEventListener('beforeprint', unfold);
  }, []);
}

/** On paper each text stands once, at the end. */
function Glossary({ notes }: { notes: readonly ArmyNote[] }): VNode {
  const texts = new Map(notes.flatMap(({ name, text }) => (text ? [[name, text]] : [])));
  return (
    <section class="in-print">
      {[...texts].map(([name, text]) => (
        <p>
          <b>{name}</b> <small>{text}</small>
        </p>
      ))}
    </section>
  );
}

function Army({ editor, options }: Opened): VNode {
  useNotesInPrint();
  const editing = useSignal<number | null>(null);
  const units = editor.root.at('units');
  const edited = units.items[editing.value ?? -1];
  const listedAs = (unit: Spot): CatalogueUnit | undefined =>
    options.units.find(({ key }) => key === unit.at('unit').text);
  const listed = edited && listedAs(edited);
  const close = (): null => (editing.value = null);
  const add = (entry: Entry | null): void => {
    if (!entry) return;
    units.add({ ...entry });
    if ('models' in entry) editing.value = units.items.length - 1;
  };
  return (
    <Page
      aside={
        <a class="button" href={ARMIES}>
          Your armies
        </a>
      }
    >
      <Toolbar editor={editor} />
      <div class="army-page">
        <ArmySummary editor={editor} schemas={options.effects} />
        <div class="sheets">
          {units.items.map((unit, index) => (
            <UnitSheet
              spot={unit}
              listed={listedAs(unit)}
              priced={editor.priced(unit)}
              onEdit={() => (editing.value = index)}
            />
          ))}
          <div class="sheet add-unit on-screen">
            {units.items.length === 0 && <p class="muted">No units yet. Take one from the box, or write your own.</p>}
            <Select<Entry | null>
              bare
              label="Add a unit"
              value={null}
              options={[
                [null, 'Add a unit…'],
                [NEW_SQUAD, 'Your own squad or character'],
                [NEW_VEHICLE, 'Your own vehicle'],
                ...options.units.map(({ key, name }) => [{ unit: key }, name] as const),
              ]}
              onChange={add}
            />
          </div>
        </div>
      </div>
      <Glossary notes={editor.review.value.army?.notes ?? []} />
      {edited && (
        <Dialog title="Edit unit" onClose={close}>
          <div class="unit-form">
            {listed ? (
              <CatalogueForm unit={edited} listed={listed} priced={editor.priced(edited)} />
            ) : (
              <CustomForm unit={edited} />
            )}
          </div>
          <Button tone="primary" onClick={close}>
            Done
          </Button>
        </Dialog>
      )}
      <Suggestions editor={editor} options={options} />
    </Page>
  );
}

export function ArmyPage({ id }: { id: string }): VNode {
  const { client } = useSession();
  const { value, error } = useLoaded(() => Promise.all([Editor.open(id, client), client.armyOptions()]), [id]);
  return value ? <Army editor={value[0]} options={value[1]} /> : <Standby error={error} />;
}
