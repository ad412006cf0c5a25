import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { classes } from './classes';

interface Look {
  variant?: 'primary' | 'positive' | 'dark' | 'secondary' | 'quiet';
  size?: 'small' | 'large';
  icon?: LucideIcon;
}

export type ButtonProps = Look & ComponentProps<'button'> & { busy?: boolean };

const look = (variant: Look['variant'], size: Look['size']): string =>
  classes('button', variant && `button-${variant}`, size && `button-${size}`);

/** A busy button keeps the focus, which a disabled one would drop, and ignores taps. */
export function Button(props: ButtonProps): ReactNode {
  const { variant, size, icon: Icon, busy, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      className={look(variant, size)}
      aria-disabled={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <span className="spinner" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

/** `to` is a screen's path, or any other address such as `tel:`. */
export function ButtonLink(props: Look & LinkProps): ReactNode {
  const { variant, size, icon: Icon, children, ...rest } = props;
  return (
    <Link className={look(variant, size)} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
