import type { ReactNode } from 'react';

export type Fact = [label: string, value: ReactNode];

/** Labelled values. One without a value is left out. `figures` sets a few counts side by side. */
export function Facts({ items, figures }: { items: Fact[]; figures?: boolean }): ReactNode {
  return (
    <dl className={figures ? 'figures' : 'facts'}>
      {items
        .filter(([, value]) => value != null && value !== false && value !== '')
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
