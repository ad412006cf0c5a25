import type { ApplicationView } from '@veersetu/contracts/calls/applications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../ui/badge';

const TONES = {
  pending: 'warning',
  approved: 'success',
  rejected: 'danger',
  suspended: 'danger',
  cancelled: 'danger',
  over: 'neutral',
} as const;

export function StatusBadge({ application }: { application: ApplicationView }): ReactNode {
  const { t } = useTranslation('applications');
  const { suspended, campStatus } = application;
  const ofCamp = campStatus === 'listed' || campStatus === 'needsCentre' ? null : campStatus;
  const status = suspended ? 'suspended' : (ofCamp ?? application.status);
  return <Badge tone={TONES[status]}>{t(`statuses.${status}`)}</Badge>;
}
