import { UNCOMPRESSED } from '../../runtime/uncompressed';
import { messageOf } from '../../runtime/user-error';

const PATIENCE_MS = 10_000;

/** With no answer, the status is 0 and `failure` says why. */
export interface Answer {
  status: number;
  body: Record<string, unknown>;
  failure?: string;
}

/** Follows no redirect, so that a key goes only to the address in the settings. */
export async function ask(url: string, headers: Record<string, string> = {}): Promise<Answer> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, {
      headers: { ...UNCOMPRESSED, ...headers },
      signal,
      redirect: 'manual',
    });
    const body: unknown = await response.json().catch(() => null);
    return { status: response.status, body: typeof body === 'object' ? { ...body } : {} };
  } catch (error) {
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    return { status: 0, body: {}, failure: messageOf(cause) };
  }
}

export function describe({ status, failure }: Answer): string {
  return failure ?? `status ${status}`;
}
