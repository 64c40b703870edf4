import type { ReactElement } from 'react';
import styles from './shuffle.module.css';

/** In full, since a shortened hash is easy to forge. One tap selects it. */
export function Hex({ value }: { value: string }): ReactElement {
  return <code className={styles.hex}>{value}</code>;
}

export function LabelledHex({ label, value }: { label: string; value: string }): ReactElement {
  return (
    <dl className={styles.value}>
      <dt>{label}</dt>
      <dd>
        <Hex value={value} />
      </dd>
    </dl>
  );
}
