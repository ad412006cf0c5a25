import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '../api/use-site';

export const telOf = (phone: string): string => `tel:${phone.replace(/[^\d+]/g, '')}`;

/** The operator's helpline, if there is one. */
export function Helpline(): ReactNode {
  const { t } = useTranslation();
  const helpline = useSite()?.helpline;
  return (
    helpline && (
      <p>
        {t('helpline')} <a href={telOf(helpline)}>{helpline}</a>
      </p>
    )
  );
}
