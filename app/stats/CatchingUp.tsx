import type { ReactElement } from 'react';
import { Notice } from '../ui/Notice';

export function CatchingUp(): ReactElement {
  return <Notice>Older hands are still being counted, so some of yours may be missing.</Notice>;
}
