import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from './button';

interface Props {
  text: string;
  label: string;
  doneLabel: string;
}

/** Show the text beside it too: a browser may refuse the clipboard. */
export function CopyButton({ text, label, doneLabel }: Props): ReactNode {
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text);
    setCopied(true);
  };
  return (
    <Button
      variant="secondary"
      icon={copied ? Check : Copy}
      aria-live="polite"
      onClick={() => void copy().catch(() => setCopied(false))}
    >
      {copied ? doneLabel : label}
    </Button>
  );
}
