import type { RequestView } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../../../ui/section';
import { PledgeRow } from './pledge-row';

export function Pledges({ request }: { request: RequestView }): ReactNode {
  const { t } = useTranslation('request');
  if (request.pledges.length === 0) return null;
  return (
    <Section title={t('pledge.title')}>
      <ul className="rows">
        {request.pledges.map((pledge) => (
          <PledgeRow key={pledge.id} request={request} pledge={pledge} />
        ))}
      </ul>
    </Section>
  );
}
