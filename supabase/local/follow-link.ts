import { AUTH_DEADLINE_MS } from '../accounts';

/**
 * The local Auth is not on the public port, so its emailed links lead to the room, which asks it
 * here. Resolves to the page that Auth sends the reader on to, or null if it names none.
 */
export async function followLink(authUrl: string, query: URLSearchParams): Promise<string | null> {
  const answer = await fetch(`${authUrl}/auth/v1/verify?${query.toString()}`, {
    redirect: 'manual',
    signal: AbortSignal.timeout(AUTH_DEADLINE_MS),
  });
  await answer.body?.cancel();
  return answer.headers.get('Location');
}
