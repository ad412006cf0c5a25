import type { DonorStatus } from '@veersetu/contracts/calls/donors';
import { ASKED_GIFTS } from '@veersetu/domain/blood/components';
import type { Eligibility } from '@veersetu/domain/eligibility/eligibility';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { pathTo } from '../../app/path-to';
import { formatDay, formatList } from '../../i18n/format';
import { Badge } from '../../ui/badge';
import { Button, ButtonLink } from '../../ui/button';
import { CallLink } from '../../ui/call-link';
import { Facts } from '../../ui/facts';
import { FailureNotice } from '../../ui/failure-notice';
import { Loading } from '../../ui/loading';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';

const DeferralDialog = lazy(() => import('../prescreen/deferral-dialog'));

function When({ eligibility }: { eligibility: Eligibility }): ReactNode {
  const { t } = useTranslation('donor');
  if (eligibility.eligible) return <Badge tone="success">{t('next.today')}</Badge>;
  if (eligibility.from) return formatDay(eligibility.from);
  return <Badge>{t(eligibility.barrier === 'tooOld' ? 'next.tooOld' : 'next.onHold')}</Badge>;
}

export function NextGift({
  status: { eligibility, deferrals },
}: {
  status: DonorStatus;
}): ReactNode {
  const { t } = useTranslation(['donor', 'common']);
  const [adding, setAdding] = useState(false);
  const remove = useAction((id: string) => send('removeDeferral', { id }));

  if (!eligibility) {
    return (
      <Section title={t('next.title')}>
        <p>{t('next.incomplete')}</p>
        <div className="actions">
          <ButtonLink to={pathTo('profile')}>{t('next.complete')}</ButtonLink>
        </div>
      </Section>
    );
  }
  return (
    <Section title={t('next.title')}>
      <Facts
        items={ASKED_GIFTS.map((gift) => [
          t(`common:gifts.${gift}`),
          <When eligibility={eligibility[gift]} />,
        ])}
      />
      {deferrals.map(({ id, until, gifts, centre }) => {
        if (centre) {
          return (
            <Notice key={id} tone="warning">
              <p>
                {until
                  ? t('next.deferredUntil', { centre: centre.name, day: formatDay(until) })
                  : t('next.deferredForGood', { centre: centre.name })}
              </p>
              <p>{t('next.askCentre')}</p>
              {centre.phone && <CallLink phone={centre.phone} />}
            </Notice>
          );
        }
        const what = formatList(gifts.map((gift) => t(`common:gifts.${gift}`)));
        return (
          <Notice key={id} tone="warning">
            <p>
              {until
                ? t('next.waitUntil', { what, day: formatDay(until) })
                : t('next.waitOpen', { what })}
            </p>
            <button className="link" onClick={() => remove.run(id)}>
              {t('next.removeWait')}
            </button>
          </Notice>
        );
      })}
      <FailureNotice failure={remove.failure} />
      <p className="muted small">{t('next.centreDecides')}</p>
      <div className="actions">
        <Button variant="secondary" size="small" onClick={() => setAdding(true)}>
          {t('next.addWait')}
        </Button>
      </div>
      <Suspense fallback={<Loading />}>
        {adding && <DeferralDialog onClose={() => setAdding(false)} />}
      </Suspense>
    </Section>
  );
}
