import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { ClaimLink } from '../../club/members/imports';
import type { Unclaimed } from '../../db/members/imports';
import type { Page } from '../../db/paging';
import { useFrame } from '../shell/use-frame';
import { CopyText } from '../ui/CopyText';
import { creditsInWords } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import layout from '../ui/layout/admin.module.css';
import { CursorPager } from '../ui/layout/CursorPager';
import { Panel } from '../ui/layout/Panel';
import type { ImportResult } from './import.server';

export function NewClaimLinks({ links }: { links: ClaimLink[] }): ReactElement {
  const { origin } = useFrame();
  return (
    <Panel title="Imported">
      <div className="stack">
        <p>
          Send each person their own link: whoever opens it gets that name and those credits. They
          are shown only now, and last 90 days.
        </p>
        <CopyText
          label="Claim links"
          text={links.map(({ name, path }) => `${name}: ${origin}${path}`).join('\n')}
        />
      </div>
    </Panel>
  );
}

export function UnclaimedList({ unclaimed }: { unclaimed: Page<Unclaimed> }): ReactElement | null {
  if (unclaimed.rows.length === 0) return null;
  return (
    <Panel flush title="Not claimed yet">
      <ul className={layout.items}>
        {unclaimed.rows.map((member) => (
          <UnclaimedItem key={member.id} {...member} />
        ))}
      </ul>
      <CursorPager next={unclaimed.next} firstLabel="First" nextLabel="More" />
    </Panel>
  );
}

function UnclaimedItem({ id, name, balanceCents }: Unclaimed): ReactElement {
  const fetcher = useFetcher<ImportResult>();
  const { origin } = useFrame();
  const path = fetcher.data?.links?.[0]?.path;
  const whom = <input type="hidden" name="id" value={id} />;
  return (
    <li>
      <div>
        <bdi className={layout.name}>{name}</bdi>
        <p className="muted small">{creditsInWords(balanceCents)}</p>
      </div>
      {path ? (
        <CopyText label={`New link for ${name}`} text={origin + path} />
      ) : (
        <div className="row">
          <ConfirmDialog
            variant="quiet"
            label="Remove"
            title={`Remove ${name}?`}
            confirmLabel="Remove them"
            intent="drop"
          >
            {whom}
            <p>Their link stops working, and the name becomes free.</p>
          </ConfirmDialog>
          <ActionForm fetcher={fetcher} intent="renew">
            {whom}
            <SubmitButton variant="secondary">Replace the link</SubmitButton>
          </ActionForm>
        </div>
      )}
    </li>
  );
}
