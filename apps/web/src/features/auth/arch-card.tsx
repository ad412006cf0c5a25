import type { ReactNode } from 'react';
import bridge from '../../art/bridge.svg';
import { PageTitle } from '../../ui/page-title';

export function ArchCard({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="arch-card">
      <img src={bridge} alt="" width={640} height={440} />
      <div className="card card-raised stack">{children}</div>
    </div>
  );
}

export function EntrancePage(props: {
  title: string;
  lead?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="page container">
      <ArchCard>
        <PageTitle>{props.title}</PageTitle>
        {props.lead && <p className="muted">{props.lead}</p>}
        {props.children}
      </ArchCard>
    </div>
  );
}
