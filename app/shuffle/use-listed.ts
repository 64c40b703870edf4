import { useEffect, useState } from 'react';
import { hashOf } from '../../engine/shuffle/method';

type Listed = 'listed' | 'not-listed' | 'unknown';

/** Whether the list that has this hash holds this line. Null until the browser has found out. */
export function useListed(url: string, hash: string | null, line: string | null): Listed | null {
  const [found, setFound] = useState<{ question: string; answer: Listed } | null>(null);
  const question = `${hash ?? ''} ${line ?? ''}`;

  useEffect(() => {
    if (hash === null || line === null) return;
    const leaving = new AbortController();
    void fetch(url, { signal: leaving.signal, redirect: 'error' })
      .then(async (response): Promise<Listed> => {
        if (!response.ok) return 'unknown';
        const list = await response.text();
        return hashOf(list) === hash && list.split('\n').includes(line) ? 'listed' : 'not-listed';
      })
      .catch((): Listed => 'unknown')
      .then((answer) => {
        if (!leaving.signal.aborted) setFound({ question, answer });
      });
    return () => leaving.abort();
  }, [url, hash, line, question]);

  return found?.question === question ? found.answer : null;
}
