import type { RequestView } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { pathTo } from '../../app/path-to';
import { NeedSummary } from '../need/need-summary';

export function RequestCards({ requests }: { requests: RequestView[] }): ReactNode {
  const { t } = useTranslation('request');
  return (
    <ul className="grid">
      {requests.map((request) => (
        <li key={request.rid} className="card card-link stack">
          <h2 className="subheading">
            <Link to={pathTo('request', { rid: request.rid })}>
              {t('live.title', { name: request.patientName })}
            </Link>
          </h2>
          <NeedSummary need={request} />
          <hr />
          <p className="muted small">
            {t('list.progress', {
              pledged: request.coming,
              given: request.unitsGiven,
              units: request.units,
            })}
          </p>
        </li>
      ))}
    </ul>
  );
}
