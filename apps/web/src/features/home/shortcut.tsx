import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Tone } from '../../ui/tone';

interface Props {
  icon: LucideIcon;
  tone: Tone;
  to: string;
  title: string;
  text?: string;
}

export function Shortcut({ icon: Icon, tone, to, title, text }: Props): ReactNode {
  return (
    <li className="card card-link media">
      <span className={`arch-icon tone-${tone}`}>
        <Icon />
      </span>
      <div className="media">
        <div className="grow">
          <Link to={to}>
            <strong>{title}</strong>
          </Link>
          {text && <p className="muted small">{text}</p>}
        </div>
        <ChevronRight />
      </div>
    </li>
  );
}
