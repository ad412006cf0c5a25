import { needsBombayDonors } from '@veersetu/domain/blood/bombay';
import { donorGroupsFor, type BloodNeed } from '@veersetu/domain/blood/compatibility';
import type { ReactNode } from 'react';
import { formatList, groupSign } from '../../i18n/format';
import { useWording } from '../../i18n/use-wording';
import { Notice } from '../../ui/notice';

export function WhoFits({ need }: { need: BloodNeed }): ReactNode {
  const t = useWording('need', need.shelf && 'appeal');
  if (needsBombayDonors(need)) return <Notice tone="warning">{t('bombay')}</Notice>;
  return (
    <p>
      {t('whoFits')} <strong>{formatList(donorGroupsFor(need).map(groupSign))}</strong>
    </p>
  );
}
