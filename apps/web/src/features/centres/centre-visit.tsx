import type { CentreDetailsView } from '@veersetu/contracts/calls/centres';
import { formatHours } from '@veersetu/domain/centres/format-hours';
import { formatPhone } from '@veersetu/domain/input/phone';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { currentLanguage } from '../../i18n/i18n';
import { Facts } from '../../ui/facts';
import { Notice } from '../../ui/notice';

interface Props {
  centre: CentreDetailsView;
  /** The name that the screen shows already. */
  hospital?: string;
  /** The donor is due while it is closed, since the blood cannot wait. */
  ringFirst?: boolean;
}

/** What a blood centre itself tells the donors who are coming. */
export function CentreVisit({
  centre: { name, hours, phone, directions },
  hospital,
  ringFirst,
}: Props): ReactNode {
  const { t } = useTranslation('centres');
  return (
    <>
      <Facts
        items={[
          [t('visit.centre'), name !== hospital && name],
          [t('visit.hours'), hours && formatHours(hours, currentLanguage())],
          [t('visit.directions'), directions],
          [t('visit.phone'), phone && <a href={`tel:+91${phone}`}>{formatPhone(phone)}</a>],
        ]}
      />
      {ringFirst && <Notice tone="warning">{t('visit.ringFirst')}</Notice>}
    </>
  );
}
