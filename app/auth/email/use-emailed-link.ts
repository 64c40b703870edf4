import { useEffect, useState } from 'react';

export interface EmailedLink {
  accessToken: string | null;
  /** Auth says that the link was used before, or is too old. */
  spent: boolean;
}

/**
 * Auth puts its answer to an emailed link after the `#`, which only the browser sees. This takes it
 * out of the address, so that it is neither kept in the history nor shared. Undefined until it has.
 */
export function useEmailedLink(): EmailedLink | undefined {
  const [link, setLink] = useState<EmailedLink>();
  useEffect(() => {
    function take(): void {
      const answer = new URLSearchParams(location.hash.slice(1));
      const found = { accessToken: answer.get('access_token'), spent: answer.has('error') };
      const answered = found.accessToken !== null || found.spent;
      if (answered) history.replaceState(history.state, '', location.pathname + location.search);
      setLink((known) => (answered ? found : (known ?? found)));
    }
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, []);
  return link;
}
