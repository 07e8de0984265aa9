import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LIMITS, type Player } from '../../client-sdk/protocol/index.ts';
import { go, HOME, linkTo, SIGN_IN } from '../routes.ts';
import { useSession } from '../session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Button } from '../ui/fields.tsx';
import { Form, TextField } from '../ui/form.tsx';
import { notify } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { Devices } from './devices.tsx';
import { Notifications } from './notifications.tsx';
import { BlockButtons, PlayerLink } from './player-link.tsx';
import { SignInPage } from './sign-in.tsx';

function Name({ player }: { player: Player }): VNode {
  const session = useSession();
  const name = useSignal(player.name);
  const rename = async (): Promise<void> => {
    name.value = (await session.client.account.rename(name.value)).name;
    await session.changed();
    notify('Renamed. A battle that has begun keeps your old name.');
  };
  return (
    <section class="card" aria-label="Name">
      <h2>Name</h2>
      <Form submit="Rename" tone="plain" onSubmit={rename}>
        <TextField label="Your name" text={name} kind="nickname" maxLength={LIMITS.nameLength} />
      </Form>
    </section>
  );
}

function Handle({ player }: { player: Player }): VNode {
  const session = useSession();
  const handle = useSignal(player.handle ?? '');
  const password = useSignal('');
  const current = useSignal('');
  const claim = async (): Promise<void> => {
    const currentPassword = player.handle ? current.value : undefined;
    const claimed = await session.client.account.claim({
      handle: handle.value,
      password: password.value,
      currentPassword,
    });
    [handle.value, password.value, current.value] = [claimed.handle ?? '', '', ''];
    await session.changed();
    notify(`You sign in as @${claimed.handle}.`);
  };
  return (
    <section class="card" aria-label="Handle and password">
      <h2>Handle and password</h2>
      <p class="muted">
        {player.handle
          ? 'A new password signs your other devices out.'
          : 'You are a guest: clearing this site’s data would lose your matches and armies. Claim a handle to keep them, to sign in anywhere, and to be challenged.'}
      </p>
      <Form
        submit={player.handle ? 'Change' : 'Claim the handle'}
        tone={player.handle ? 'plain' : 'primary'}
        onSubmit={claim}
      >
        <TextField label="Handle" text={handle} kind="username" />
        {player.handle && <TextField label="Current password" text={current} kind="current-password" />}
        <TextField label={player.handle ? 'New password' : 'Password'} text={password} kind="new-password" />
      </Form>
      {!player.handle && (
        <p class="muted">
          Have one already? <a href={SIGN_IN}>Sign in</a>.
        </p>
      )}
    </section>
  );
}

function Blocks(): VNode | null {
  const blocks = useSession().blocks.value;
  if (blocks.length === 0) return null;
  return (
    <section class="card" aria-label="Muted and blocked">
      <h2>Muted and blocked</h2>
      <ul class="entries">
        {blocks.map(({ player }) => (
          <li key={player.id}>
            <PlayerLink player={player} />
            <BlockButtons player={player} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Data({ player }: { player: Player }): VNode {
  const session = useSession();
  const { account } = session.client;
  const deleting = useSignal(false);
  const password = useSignal('');
  const erase = async (): Promise<void> => {
    await account.delete(player.handle && password.value);
    await session.changed();
    go(HOME);
    notify('Your account is deleted.');
  };
  return (
    <section class="card" aria-label="Your data">
      <h2>Your data</h2>
      <div class="actions">
        <Button onClick={async () => download('hellfire-data.json', JSON.stringify(await account.data(), null, 2))}>
          Download my data
        </Button>
        <Button tone="danger" onClick={() => (deleting.value = true)}>
          Delete my account
        </Button>
      </div>
      {deleting.value && (
        <Dialog title="Delete your account?" onClose={() => (deleting.value = false)}>
          <p>
            Your armies, record, chat and devices go for good, and you forfeit any battle under way. Your opponents keep
            their replays, which show the name that you played under.
          </p>
          <Form submit="Delete it for good" tone="danger" onSubmit={erase}>
            {player.handle && <TextField label="Password" text={password} kind="current-password" />}
          </Form>
        </Dialog>
      )}
    </section>
  );
}

export function AccountPage(): VNode {
  const { player } = useSession().client;
  if (!player) return <SignInPage />;
  return (
    <Page>
      <header class="page-title">
        <h1>Your account</h1>
        <a class="button" href={linkTo('player', player.handle ?? player.id)}>
          Your record
        </a>
      </header>
      <div class="columns halves">
        <div class="stack">
          <Handle player={player} />
          <Name player={player} />
          <Blocks />
        </div>
        <div class="stack">
          <section class="card" aria-label="Notifications">
            <h2>Notifications</h2>
            <Notifications />
          </section>
          <Devices />
          <Data player={player} />
        </div>
      </div>
    </Page>
  );
}
