import type { ReactElement, ReactNode } from 'react';
import type { Club, SetupStep } from '../../db/settings/club';
import { useFrame } from '../shell/use-frame';
import { Badge } from '../ui/Badge';
import { CheckboxField, SelectField, TextField } from '../ui/forms/Fields';
import { Panel } from '../ui/layout/Panel';
import styles from '../ui/layout/sharing.module.css';
import { Notice } from '../ui/Notice';
import { QrCode } from '../ui/art/QrCode';
import { presentZone } from '../ui/time/zones';
import { useHydrated } from '../ui/use-hydrated';
import { reachOf } from './address';
import { ClubForm } from './ClubForm';

export interface Setup {
  club: Club;
  revision: string;
  timeZones: string[];
  /** Set by `SHUFFLEUP_URL`, which wins over this page. */
  fixedAddress: boolean;
  /** Where others on the network can find the room. Empty if it admits only this computer. */
  networkAddresses: string[];
}

export function SetupSteps(props: Setup): ReactElement {
  return (
    <>
      <IdentityStep {...props} />
      <AddressStep {...props} />
      <AccessStep {...props} />
    </>
  );
}

function Step(
  props: Setup & { step: SetupStep; title: string; aside?: ReactNode; children: ReactNode },
) {
  const { club, step, revision, title, aside, children } = props;
  const done = club.setupDone.includes(step);
  return (
    <Panel
      title={title}
      actions={<Badge tone={done ? 'good' : 'accent'}>{done ? 'Done' : 'To do'}</Badge>}
    >
      <div className={styles.withQr}>
        <ClubForm intent={step === 'door' ? 'access' : step} revision={revision} primary={!done}>
          {children}
        </ClubForm>
        {aside}
      </div>
    </Panel>
  );
}

function IdentityStep(props: Setup): ReactElement {
  const { club, timeZones } = props;
  const suggest = useHydrated() && !club.setupDone.includes('identity');
  const zone = suggest
    ? presentZone(Intl.DateTimeFormat().resolvedOptions().timeZone)
    : club.timeZone;
  return (
    <Step {...props} step="identity" title="1. Name and time zone">
      <div className="columns">
        <TextField name="name" label="Club name" defaultValue={club.name} />
        <SelectField
          key={zone}
          name="timeZone"
          label="Time zone"
          hint="You enter start times in this zone. Players see them in their own."
          defaultValue={zone}
        >
          {[...new Set([...timeZones, zone])].sort().map((name) => (
            <option key={name} value={name}>
              {name.replaceAll('_', ' ')}
            </option>
          ))}
        </SelectField>
      </div>
    </Step>
  );
}

function AddressStep(props: Setup): ReactElement {
  const { club, fixedAddress, networkAddresses } = props;
  const { origin } = useFrame();
  const local = reachOf(origin) === 'computer';
  const suggested = local && !fixedAddress && !club.publicUrl ? networkAddresses[0] : undefined;
  const qr = !local && (
    <figure>
      <QrCode text={origin} />
      <figcaption className="muted small">Scan it with a phone. The lobby should open.</figcaption>
    </figure>
  );

  return (
    <Step {...props} step="address" title="2. Address" aside={qr}>
      <TextField
        name="publicUrl"
        label="The address that members use"
        type="url"
        defaultValue={suggested ?? origin}
        readOnly={fixedAddress}
        hint={
          fixedAddress
            ? 'The room was started with SHUFFLEUP_URL, which fixes this.'
            : 'Every invite and shared link begins with it. Save it to get a QR code to try.'
        }
      />
      {local && !suggested && (
        <Notice tone="accent">
          {origin} works only on this computer, so nobody else can join yet.
        </Notice>
      )}
      {networkAddresses.length > 0 ? (
        <p className="muted small">
          On your own network the room is at {networkAddresses.join(' and ')}.
        </p>
      ) : (
        reachOf(origin) !== 'anywhere' && (
          <p className="muted small">
            The room admits only this computer. To let in others on your network, start it with{' '}
            <code>npm start -- --host 0.0.0.0</code>. Behind a proxy or tunnel, enter its address.
          </p>
        )
      )}
    </Step>
  );
}

function AccessStep(props: Setup): ReactElement {
  const { signUp, membersOnly } = props.club;
  return (
    <Step {...props} step="door" title="3. Who gets in">
      <SelectField
        name="signUp"
        label="Sign-up"
        hint="The invite link always lets people straight in."
        defaultValue={signUp}
      >
        <option value="open">Open to anybody</option>
        <option value="approval">When an admin approves</option>
        <option value="invite">Only with the invite link</option>
      </SelectField>
      <CheckboxField
        name="membersOnly"
        label="Members only"
        hint="Visitors must sign in to see the lobby, the tables and the results."
        defaultChecked={membersOnly}
      />
    </Step>
  );
}
