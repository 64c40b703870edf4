import type { LoaderFunctionArgs } from '@remix-run/node';
import { Outlet } from '@remix-run/react';
import type { ReactElement } from 'react';
import { requireStaff } from '../auth/guards.server';
import layout from '../components/admin/Layout.module.css';
import { useFrame } from '../frame/use-frame';
import { Tabs, type Tab } from '../ui/Tabs';

const FOR_STAFF: Tab[] = [
  { to: '/admin', label: 'Floor' },
  { to: '/admin/tournaments', label: 'Tournaments' },
  { to: '/admin/templates', label: 'Templates' },
  { to: '/admin/structures', label: 'Structures' },
  { to: '/admin/hands', label: 'Disputes' },
];

const FOR_ADMINS: Tab[] = [
  { to: '/admin/seasons', label: 'Seasons' },
  { to: '/admin/members', label: 'Members' },
  { to: '/admin/credits', label: 'Credits' },
  { to: '/admin/books', label: 'Books' },
  { to: '/admin/log', label: 'Log' },
  { to: '/admin/backups', label: 'Backups' },
  { to: '/admin/club', label: 'Club' },
];

export async function loader(args: LoaderFunctionArgs): Promise<null> {
  await requireStaff(args);
  return null;
}

export default function Admin(): ReactElement {
  const { viewer } = useFrame();
  return (
    <>
      <div className={layout.tabs}>
        <Tabs
          label="Admin"
          tabs={viewer?.role === 'admin' ? [...FOR_STAFF, ...FOR_ADMINS] : FOR_STAFF}
        />
      </div>
      <Outlet />
    </>
  );
}
