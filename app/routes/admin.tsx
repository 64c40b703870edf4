import type { LoaderFunctionArgs } from '@remix-run/node';
import { Outlet } from '@remix-run/react';
import type { ReactElement } from 'react';
import { countOpenCases } from '../../db/integrity/cases';
import { isHeld } from '../../db/messages/hold';
import { STORAGE_FAULTS, type Storage } from '../../runtime/storage-fault';
import { requireStaff } from '../http/access/guards.server';
import { HoldNotice } from '../messages/admin/HoldNotice';
import { useLiveData } from '../shell/reload/use-live-data';
import { useFrame } from '../shell/use-frame';
import layout from '../ui/layout/admin.module.css';
import { Tabs, type Tab } from '../ui/layout/Tabs';
import { Notice } from '../ui/Notice';

const FOR_STAFF: Tab[] = [
  { to: '/admin', label: 'Floor' },
  { to: '/admin/tournaments', label: 'Tournaments' },
  { to: '/admin/templates', label: 'Templates' },
  { to: '/admin/structures', label: 'Structures' },
  { to: '/admin/hands', label: 'Disputes' },
  { to: '/admin/cases', label: 'Cases' },
];

const FOR_ADMINS: Tab[] = [
  { to: '/admin/seasons', label: 'Seasons' },
  { to: '/admin/members', label: 'Members' },
  { to: '/admin/credits', label: 'Credits' },
  { to: '/admin/books', label: 'Books' },
  { to: '/admin/messages', label: 'Messages' },
  { to: '/admin/log', label: 'Log' },
  { to: '/admin/backups', label: 'Backups' },
  { to: '/admin/club', label: 'Club' },
];

export async function loader(
  args: LoaderFunctionArgs,
): Promise<Storage & { remedy: string | null; held: boolean; openCases: number }> {
  const { id, role } = await requireStaff(args);
  const { db, storage, settings } = args.context;
  const { fault, warning } = storage();
  const remedy = fault && STORAGE_FAULTS[fault].remedy[settings.backend.kind];
  const openCases = await countOpenCases(db.sql, id);
  return { fault, warning, remedy, openCases, held: role === 'admin' && (await isHeld(db.sql)) };
}

export default function Admin(): ReactElement {
  const { viewer } = useFrame();
  const { fault, warning, remedy, held, openCases } = useLiveData<typeof loader>();
  const counted = (tab: Tab): Tab =>
    tab.label === 'Cases' && openCases > 0 ? { ...tab, count: openCases } : tab;
  return (
    <>
      <div className={layout.tabs}>
        <Tabs
          label="Admin"
          tabs={(viewer?.role === 'admin' ? [...FOR_STAFF, ...FOR_ADMINS] : FOR_STAFF).map(counted)}
        />
      </div>
      {fault && (
        <Notice tone="danger">
          <b>{STORAGE_FAULTS[fault].problem}</b> The clocks stand still, and play goes on by itself
          once this is mended. {remedy}
        </Notice>
      )}
      {warning && <Notice tone="accent">{warning}</Notice>}
      {held && <HoldNotice />}
      <Outlet />
    </>
  );
}
