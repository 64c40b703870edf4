import type { LoaderFunctionArgs } from '@remix-run/node';
import { Outlet } from '@remix-run/react';
import type { ReactElement } from 'react';
import { countOpenCases } from '../../db/integrity/cases';
import { isHeld } from '../../db/messages/hold';
import { STORAGE_FAULTS, type Storage } from '../../runtime/storage-fault';
import { requireStaff } from '../http/access/guards.server';
import { HoldNotice } from '../messages/admin/HoldNotice';
import { AdminNav } from '../shell/admin/AdminNav';
import { useLiveData } from '../shell/reload/use-live-data';
import { Notice } from '../ui/Notice';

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
  const { fault, warning, remedy, held, openCases } = useLiveData<typeof loader>();
  return (
    <>
      <AdminNav openCases={openCases} />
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
