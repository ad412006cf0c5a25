import type { RequestView } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { send } from '../../../api/send';
import { useAction } from '../../../api/use-action';
import { useCall } from '../../../api/use-call';
import { pathTo } from '../../../app/path-to';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { NeedBadge } from '../../need/need-summary';
import { valuesOf } from '../request-values';

/** The same patient's other open needs. */
export function OtherNeeds({ request }: { request: RequestView }): ReactNode {
  const { t } = useTranslation(['request', 'common']);
  const { rid } = request;
  const { items = [], differ } = useCall('getCase', { rid }).data ?? {};
  const others = items.filter((need) => need.rid !== rid);
  const agree = useAction(() => {
    const { howSoon, bloodType, bloodUnit, anyGroup, ...details } = valuesOf(request);
    return send('amendRequest', { ...details, rid });
  });
  if (others.length === 0) return null;
  return (
    <Section title={t('otherNeeds.title')}>
      <ul className="rows">
        {others.map((need) => (
          <li key={need.rid} className="cluster">
            <Link to={pathTo('request', { rid: need.rid })}>
              {t(`common:components.${need.bloodType}`)}, {need.hospitalName}
            </Link>
            <NeedBadge need={need} />
          </li>
        ))}
      </ul>
      {differ && request.status === 'open' && (
        <Notice tone="warning">
          <p>{t('otherNeeds.differ')}</p>
          <Button variant="secondary" size="small" busy={agree.busy} onClick={() => agree.run()}>
            {t('otherNeeds.agree')}
          </Button>
        </Notice>
      )}
      <FailureNotice failure={agree.failure} />
    </Section>
  );
}
