import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './article.module.css';
import { PageTitle } from './page-title';

interface Props {
  title: string;
  lead: string;
  picture: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** A page to read: an opening with a picture, then sections. */
export function Article({ title, lead, picture, actions, children }: Props): ReactNode {
  return (
    <div className={`page container ${styles.article}`}>
      <div className={styles.opening}>
        <div className="hero-words">
          <PageTitle>{title}</PageTitle>
          <p className="lead">{lead}</p>
          {actions && <div className="actions">{actions}</div>}
        </div>
        <img src={picture} alt="" width={160} height={160} />
      </div>
      {children}
    </div>
  );
}

interface Point {
  icon: LucideIcon;
  title: string;
  text: string;
}

export function Points({ points }: { points: Point[] }): ReactNode {
  return (
    <ul className={styles.points}>
      {points.map(({ icon: Icon, title, text }) => (
        <li key={title} className="card">
          <span className="arch-icon">
            <Icon />
          </span>
          <div className="stack-sm">
            <h3>{title}</h3>
            <p className="muted">{text}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Invitation(props: { title: string; text: string; children: ReactNode }): ReactNode {
  return (
    <section className={`card card-tinted stack centred ${styles.invitation}`}>
      <h2>{props.title}</h2>
      <p>{props.text}</p>
      <div className="actions">{props.children}</div>
    </section>
  );
}
