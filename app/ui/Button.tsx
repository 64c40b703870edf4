import { Link, type LinkProps } from '@remix-run/react';
import { clsx } from 'clsx';
import type { ButtonHTMLAttributes, ReactElement } from 'react';
import styles from './Button.module.css';

export interface ButtonLook {
  /** One `primary` to a view. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  /** Fills its row. */
  wide?: boolean;
}

export type ButtonProps = ButtonLook &
  ButtonHTMLAttributes<HTMLButtonElement> & {
    /** Its work is under way: it keeps the focus, and ignores clicks. */
    busy?: boolean;
  };

export function buttonClass({ variant = 'secondary', wide }: ButtonLook, extra?: string): string {
  return clsx(styles.button, styles[variant], wide && styles.wide, extra);
}

export function Button({ variant, wide, busy, className, ...props }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      {...props}
      className={buttonClass({ variant, wide }, className)}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : props.onClick}
    />
  );
}

export function ButtonLink({
  variant,
  wide,
  className,
  ...props
}: ButtonLook & LinkProps): ReactElement {
  return <Link {...props} className={buttonClass({ variant, wide }, className)} />;
}
