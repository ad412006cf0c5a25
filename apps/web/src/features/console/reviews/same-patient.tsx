import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../../api/send';
import { useCall } from '../../../api/use-call';
import { EmptyState } from '../../../ui/empty-state';
import { PagedList, usePager } from '../../../ui/paged-list';
import { Section } from '../../../ui/section';
import { ActionButton } from '../../../ui/action-button';
import { RequestOverview } from '../requests/request-overview';
import { LIVE } from '../tabs';

/** Each entry is several cards. */
const PAGE_SIZE = 3;

export function SamePatient(): ReactNode {
  const { t } = useTranslation('console');
  const pager = usePager(PAGE_SIZE);
  const flags = useCall('listSamePatient', pager.paging, LIVE);
  return (
    <Section plain title={t('samePatient.title')}>
      <p className="muted">{t('samePatient.text')}</p>
      <PagedList query={flags} pager={pager} empty={<EmptyState title={t('samePatient.none')} />}>
        {(items) => (
          <ul className="stack-lg">
            {items.map(({ request, earlier }) => (
              <li key={request.rid} className="stack-sm">
                <div className="cluster spread">
                  <h3 className="subheading">
                    {t('samePatient.group', { city: request.cityName })}
                  </h3>
                  <ActionButton act={() => send('clearSamePatient', { rid: request.rid })}>
                    {t('samePatient.clear')}
                  </ActionButton>
                </div>
                <ul className="stack-sm">
                  {[request, ...earlier].map((each) => (
                    <li key={each.rid} className="card">
                      <RequestOverview request={each} linksToRequester />
                    </li>
                  ))}
                </ul>
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
