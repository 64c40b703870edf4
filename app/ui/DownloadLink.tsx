import type { ReactElement, ReactNode } from 'react';
import { buttonClass } from './Button';

export function DownloadLink({ to, children }: { to: string; children: ReactNode }): ReactElement {
  return (
    <a href={to} download className={buttonClass({})}>
      {children}
    </a>
  );
}
