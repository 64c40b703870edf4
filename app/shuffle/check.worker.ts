import { checkRecord, type Known, type Verdict } from '../../engine/shuffle/check';
import { readRecord } from '../../files/shuffle/read';

export interface CheckRequest {
  url: string;
  known: Known;
}

export type CheckState =
  | { type: 'checking'; hands: number }
  | { type: 'done'; verdict: Verdict }
  /** The record did not arrive, which says nothing of the shuffle. */
  | { type: 'unreachable' }
  /** The hands were archived after the page was loaded. */
  | { type: 'archived' };

class ArchivedError extends Error {}

const tell = (state: CheckState): void => postMessage(state);

/** Safari cannot iterate a stream by itself. */
async function* download(url: string): AsyncGenerator<Uint8Array, void> {
  const response = await fetch(url, { redirect: 'error' });
  if (response.status === 410) throw new ArchivedError();
  const reader = response.ok ? response.body?.getReader() : null;
  if (!reader) throw new Error(`The room answered ${response.status}`);
  for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value;
}

addEventListener('message', ({ data: { url, known } }: MessageEvent<CheckRequest>) => {
  checkRecord(readRecord(download(url)), known, (hands) => tell({ type: 'checking', hands })).then(
    (verdict) => tell({ type: 'done', verdict }),
    (error: unknown) => tell({ type: error instanceof ArchivedError ? 'archived' : 'unreachable' }),
  );
});
