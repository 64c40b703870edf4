import { clsx } from 'clsx';
import type { Key, ReactElement, ReactNode } from 'react';
import styles from './DataTable.module.css';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** Set to the right, and never wrapped. */
  numeric?: boolean;
  /** Takes the room that the others leave, and gives way first. */
  grow?: boolean;
  /** Left out on a phone. */
  wideOnly?: boolean;
  /** Keeps the header for screen readers only. */
  hideHeader?: boolean;
}

export interface DataTableProps<Row> {
  /** The table's accessible name. */
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row, index: number) => Key;
  /** Marks the viewer's own row, or the current one. */
  highlight?: (row: Row) => boolean;
  /** Shown in place of a table with no rows. */
  empty?: ReactNode;
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactElement {
  const { label, columns, rows, rowKey, highlight, empty } = props;
  if (rows.length === 0 && empty) return <>{empty}</>;

  const onPhone = columns.filter((column) => !column.wideOnly);
  const classOf = (column: Column<Row>): string | undefined =>
    clsx(
      column.numeric && styles.numeric,
      column.grow && styles.grow,
      column.wideOnly && 'wide-only',
      column === onPhone[0] && styles.firstOnPhone,
      column === onPhone.at(-1) && styles.lastOnPhone,
    ) || undefined;

  return (
    // It may scroll sideways, which a keyboard can do only once it has the focus.
    <div className={styles.scroller} tabIndex={0} role="group" aria-label={label}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.header} scope="col" className={classOf(column)}>
                <span className={column.hideHeader ? 'visually-hidden' : undefined}>
                  {column.header}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row, index)} aria-current={highlight?.(row) ? true : undefined}>
              {columns.map((column) => (
                <td key={column.header} className={classOf(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
