import { useId, type ReactNode } from 'react';

export function FormSection(props: { title: string; children: ReactNode }): ReactNode {
  const titleId = useId();
  return (
    <section className="card form-section" aria-labelledby={titleId}>
      <h2 id={titleId}>{props.title}</h2>
      <div>{props.children}</div>
    </section>
  );
}
