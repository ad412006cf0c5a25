import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { classes } from './classes';
import { PageTitle } from './page-title';

interface Props {
  title: string;
  lead?: string;
  /** A few words above the title. */
  eyebrow?: string;
  /** For lists and dashboards. Forms read best in the narrow column. */
  wide?: boolean;
  back?: { to: string; label: string };
  action?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, lead, eyebrow, wide, back, action, children }: Props): ReactNode {
  return (
    <div className={classes('page container stack-lg', !wide && 'container-narrow')}>
      <div className="page-head">
        <div className="stack-sm">
          {back && (
            <Link className="with-icon small" to={back.to}>
              <ArrowLeft />
              {back.label}
            </Link>
          )}
          {eyebrow && <p className="eyebrow">{eyebrow}</p>}
          <PageTitle>{title}</PageTitle>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {action}
      </div>
      {children}
    </div>
  );
}
