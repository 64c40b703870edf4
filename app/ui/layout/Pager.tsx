import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { Button, ButtonLink } from '../Button';
import { formatCount } from '../format/numbers';
import { Icon } from '../Icon';
import styles from './Pager.module.css';

export interface PagerProps {
  /** Counted from 1. */
  page: number;
  total: number;
  pageSize: number;
  /** The query parameter that holds the page. The others are kept. */
  param?: string;
}

export function Pager({ page, total, pageSize, param = 'page' }: PagerProps): ReactElement | null {
  const [query] = useSearchParams();
  const pages = Math.max(1, Math.ceil(total / pageSize));
  if (pages === 1 && page === 1) return null;

  function step(to: number, label: string, icon: 'left' | 'right'): ReactElement {
    const next = new URLSearchParams(query);
    next.set(param, String(to));
    return to < 1 || to > pages ? (
      <Button disabled aria-label={label}>
        <Icon name={icon} />
      </Button>
    ) : (
      <ButtonLink to={`?${next.toString()}`} aria-label={label}>
        <Icon name={icon} />
      </ButtonLink>
    );
  }

  return (
    <nav aria-label="Pages" className={styles.pager}>
      {step(Math.min(page - 1, pages), 'Previous page', 'left')}
      <span className="figures">
        Page {formatCount(page)} of {formatCount(pages)}
      </span>
      {step(page + 1, 'Next page', 'right')}
    </nav>
  );
}
