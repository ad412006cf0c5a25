import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from './button';

/** Opens WhatsApp's own chat with this number and the message typed, so it needs no provider. */
export function WhatsAppLink({
  phone,
  message,
  children,
  onClick,
}: {
  phone: string;
  message: string;
  children: ReactNode;
  onClick?: () => void;
}): ReactNode {
  return (
    <ButtonLink
      to={`https://wa.me/91${phone}?text=${encodeURIComponent(message)}`}
      target="_blank"
      rel="noreferrer"
      variant="secondary"
      icon={MessageCircle}
      onClick={onClick}
    >
      {children}
    </ButtonLink>
  );
}
