import type { ReactElement } from 'react';
import type { Reaction } from '../../engine/chat/reactions';
import { useLazy } from '../ui/use-lazy';

const load = () => import('./ReactionArt');

/** Decoration beside the reaction's words. `className` gives it its size. */
export function ReactionPicture({
  reaction,
  className,
}: {
  reaction: Reaction;
  className?: string;
}): ReactElement {
  const art = useLazy(load);
  return (
    <span className={className} aria-hidden>
      {art && art !== 'failed' && <art.ReactionArt reaction={reaction} />}
    </span>
  );
}
