import { createLocalAccountAdmin } from '../../supabase/local/account-admin';

type Fetch = (request: Request) => Response | Promise<Response>;

/** What the room needs of Supabase Auth and Lite lacks, answered as Auth's source does. */
export function beyondLite(lite: Fetch, databaseUrl: string, secretKey: string) {
  const invited = new Set<string>();

  async function admin(request: Request, path: string): Promise<Response> {
    if (request.headers.get('apikey') !== secretKey) return new Response(null, { status: 401 });
    const [, id] = path.split('/users/');
    if (!id) return Response.json({ users: [] });
    if (request.method !== 'PUT') return lite(request);
    await createLocalAccountAdmin(databaseUrl).setPassword(id, (await request.json()).password);
    return Response.json({ id });
  }

  async function fetch(request: Request): Promise<Response> {
    const url = new URL(request.url);
    if (url.pathname.startsWith('/auth/v1/admin/users')) return admin(request, url.pathname);
    if (url.searchParams.get('type') === 'invite') {
      const answer = await lite(new Request(url.href.replace('type=invite', 'type=magiclink')));
      const location = answer.headers.get('location').replace('type=magiclink', 'type=invite');
      return new Response(null, { status: 303, headers: { location } });
    }
    const answer = await lite(request);
    if (!answer.ok || !/\/(user|verify|token)$/.test(url.pathname)) return answer;
    const body = await answer.json();
    const user = body.user ?? body;
    if (invited.has(user.email)) user.invited_at = new Date().toISOString();
    return Response.json(body);
  }

  return { fetch, invited };
}
