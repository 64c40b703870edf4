import type { ReactElement } from 'react';

/** Decoration, for an event's winner. */
export function Crown({ className }: { className: string | undefined }): ReactElement {
  return (
    <svg className={className} viewBox="0 0 24 16" fill="#f5c451" aria-hidden>
      <path d="M3 16 .5 3.5 7 8l5-8 5 8 6.5-4.5L21 16z" />
    </svg>
  );
}
