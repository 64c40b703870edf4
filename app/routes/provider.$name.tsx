import type { LoaderFunctionArgs } from '@remix-run/node';
import { leaveForProvider } from '../auth/providers/provider.server';

export function loader(args: LoaderFunctionArgs): Promise<Response> {
  return leaveForProvider(args, args.params.name ?? '');
}

/** With a component, a refusal gets the room's error page. */
export default function Provider(): null {
  return null;
}
