import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { addressGroup } from '../http/limits/address-group';
import { notFound, refusePage, spentLink } from '../http/refuse-page';

/** Where the local Auth's emailed links lead. A Supabase project's lead to the project itself. */
export async function loader({ request, context }: LoaderFunctionArgs): Promise<Response> {
  const { followLink, attempts, clientAddress, settings } = context;
  if (!followLink) throw notFound();
  // A mail scanner that only looks at the link must not spend it.
  if (request.method === 'HEAD') return new Response();
  if (!(await attempts.allow('emailed-link', addressGroup(clientAddress)))) {
    throw refusePage(429, 'Too many tries', 'Wait ten minutes, then open the link again.');
  }
  const next = await followLink(new URL(request.url).searchParams);
  if (!next || new URL(next).origin !== settings.publicUrl) throw spentLink();
  return redirect(next, 303);
}
