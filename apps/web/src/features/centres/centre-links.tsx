import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../ui/button';
import { DirectionsLink } from '../../ui/directions-link';
import { numberToDial } from './number-to-dial';

interface Props {
  /** As it was listed, in any form. */
  phone: string | null;
  place: (string | null)[];
}

export function CentreLinks({ phone, place }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="cluster tags">
      {phone && (
        <ButtonLink
          to={`tel:${numberToDial(phone)}`}
          variant="positive"
          size="small"
          icon={Phone}
          aria-label={t('call', { phone })}
        >
          {phone}
        </ButtonLink>
      )}
      <DirectionsLink place={place} />
    </div>
  );
}
