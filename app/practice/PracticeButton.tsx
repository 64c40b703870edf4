import type { ReactElement } from 'react';
import { OneTap } from '../ui/forms/OneTap';

/** One tap, and the member is at a table. */
export function PracticeButton({ label = 'Practice game' }: { label?: string }): ReactElement {
  return (
    <OneTap intent="practice" action="/practice">
      {label}
    </OneTap>
  );
}

export function EndPracticeButton(): ReactElement {
  return (
    <OneTap intent="end" action="/practice">
      End practice
    </OneTap>
  );
}
