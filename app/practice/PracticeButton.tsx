import type { ReactElement } from 'react';
import { OneTap } from '../ui/forms/OneTap';

/** One tap, and the member is at a table. */
export function PracticeButton(): ReactElement {
  return (
    <OneTap intent="practice" action="/practice">
      Practice game
    </OneTap>
  );
}
