import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { ButtonLink } from '../Button';
import { Icon } from '../Icon';
import styles from './Pager.module.css';

export interface CursorPagerProps {
  /** A `Page`'s `next`, which goes into the address as `cursor`. */
  next: number | null;
  firstLabel?: string;
  nextLabel?: string;
}

/** For a list whose length is not known. */
export function CursorPager(props: CursorPagerProps): ReactElement | null {
  const { next, firstLabel = 'Newest', nextLabel = 'Older' } = props;
  const [query] = useSearchParams();
  if (next === null && !query.has('cursor')) return null;

  function address(cursor: number | null): string {
    const changed = new URLSearchParams(query);
    if (cursor === null) changed.delete('cursor');
    else changed.set('cursor', String(cursor));
    return `?${changed.toString()}`;
  }

  return (
    <nav aria-label="Pages" className={styles.pager}>
      {query.has('cursor') && (
        <ButtonLink to={address(null)}>
          <Icon name="left" />
          {firstLabel}
        </ButtonLink>
      )}
      {next !== null && (
        <ButtonLink to={address(next)}>
          {nextLabel}
          <Icon name="right" />
        </ButtonLink>
      )}
    </nav>
  );
}
