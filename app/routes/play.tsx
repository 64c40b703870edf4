import type { LoaderFunctionArgs } from '@remix-run/node';
import { requireMember } from '../auth/guards.server';
import { MyTables } from '../components/table/MyTables';
import { titled } from '../frame/page-meta';

export const handle = { fullScreen: true };

export const meta = titled('Your tables');

/** The seats themselves come with the frame. */
export async function loader(args: LoaderFunctionArgs): Promise<null> {
  await requireMember(args);
  return null;
}

export default MyTables;
