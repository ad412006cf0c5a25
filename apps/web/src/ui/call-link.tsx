import { formatPhone } from '@veersetu/domain/input/phone';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from './button';

/** `phone` is ten national digits. */
export function CallLink({ phone, large }: { phone: string; large?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <ButtonLink
      to={`tel:+91${phone}`}
      variant="positive"
      size={large ? 'large' : undefined}
      icon={Phone}
    >
      {t('call', { phone: formatPhone(phone) })}
    </ButtonLink>
  );
}
