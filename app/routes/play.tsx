import type { LoaderFunctionArgs } from '@remix-run/node';
import { requireMember } from '../http/access/guards.server';
import { titled } from '../shell/page-meta';
import { MyTables } from '../table/screen/MyTables';

export const handle = { fullScreen: true };

export const meta = titled('Your tables');

/** The seats themselves come with the frame. */
export async function loader(args: LoaderFunctionArgs): Promise<null> {
  await requireMember(args);
  return null;
}

export default MyTables;
