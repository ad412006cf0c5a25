import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  summary: string;
  open?: boolean;
  children: ReactNode;
}

export function Disclosure({ summary, open, children }: Props): ReactNode {
  return (
    <details className="disclosure" open={open}>
      <summary>
        {summary}
        <ChevronDown />
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
