import { Navigation } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from './button';

/** On a phone this address opens the maps app. Nothing is sent to it before the tap. */
const DIRECTIONS = 'https://www.google.com/maps/dir/?api=1&destination=';

export function DirectionsLink({ place }: { place: (string | null)[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <ButtonLink
      to={DIRECTIONS + encodeURIComponent(place.filter(Boolean).join(', '))}
      target="_blank"
      rel="noreferrer"
      variant="secondary"
      size="small"
      icon={Navigation}
    >
      {t('directions')}
    </ButtonLink>
  );
}
