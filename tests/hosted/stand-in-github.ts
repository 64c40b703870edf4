import { createServer } from 'node:http';
import { listen } from '../../runtime/listen';

export type StandInGitHub = Awaited<ReturnType<typeof startStandInGitHub>>;

/** The four addresses of GitHub's that an Auth uses. Whoever is `signedIn` there agrees at once. */
export async function startStandInGitHub() {
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, github.url);
    const { id, login, email } = github.signedIn ?? {};
    if (pathname === '/login/oauth/authorize') {
      const back = new URL(searchParams.get('redirect_uri'));
      const answer = github.signedIn ? { code: 'agreed' } : { error: 'access_denied' };
      back.search = new URLSearchParams({ ...answer, state: searchParams.get('state') }).toString();
      return response.writeHead(302, { location: back.href }).end();
    }
    const body = {
      '/login/oauth/access_token': { access_token: 'gho_test', token_type: 'bearer' },
      '/api/v3/user': { id, login },
      '/api/v3/user/emails': [{ email, primary: true, verified: true }],
    }[pathname];
    response.writeHead(body ? 200 : 404).end(JSON.stringify(body));
  });
  const github = {
    url: `http://127.0.0.1:${await listen(server, 0)}`,
    /** Null presses Cancel. */
    signedIn: null as { id: number; login: string; email: string } | null,
    stop: () => void server.close().closeAllConnections(),
  };
  return github;
}
