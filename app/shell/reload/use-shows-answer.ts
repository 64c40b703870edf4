import { useNavigation } from '@remix-run/react';
import { useState } from 'react';

/**
 * Whether the page may be showing what a form's action returned, such as an import's preview.
 * Loading its data again would wipe that, so the frame holds back until the next navigation.
 */
export function useShowsAnswer(): boolean {
  const { state, formMethod, location } = useNavigation();
  const [answered, setAnswered] = useState(false);
  if (state !== 'idle') {
    const redirected = (location.state as { _isRedirect?: boolean } | null)?._isRedirect === true;
    const posted = formMethod === 'POST' && !redirected;
    if (posted !== answered) setAnswered(posted);
  }
  return answered;
}
