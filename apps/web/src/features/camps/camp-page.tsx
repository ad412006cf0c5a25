import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { useParam } from '../../app/use-param';
import { formatDay } from '../../i18n/format';
import { ButtonLink } from '../../ui/button';
import { DirectionsLink } from '../../ui/directions-link';
import { Facts } from '../../ui/facts';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Attendance, Volunteering } from './taking-part';

export default function CampPage(): ReactNode {
  const { t } = useTranslation('camps');
  const id = useParam('id');
  return (
    <Loaded query={useCall('getCamp', { campId: id })} page>
      {(camp) => (
        <Page
          title={t('camp.title', { city: camp.city })}
          back={{ to: pathTo('camps'), label: t('list.all') }}
          action={
            camp.role && (
              <ButtonLink to={pathTo('campDesk', { id })} variant="dark">
                {t('camp.desk')}
              </ButtonLink>
            )
          }
        >
          {camp.status !== 'listed' && (
            <Notice tone="warning">{t(`standing.${camp.status}`)}</Notice>
          )}
          <div className="card stack">
            <Facts
              items={[
                [t('camp.date'), formatDay(camp.date)],
                [t('camp.hours'), camp.hours],
                [t('camp.where'), `${camp.address}, ${camp.city} ${camp.pinCode}`],
                [
                  t('camp.host'),
                  camp.hostVid ? (
                    <Link to={pathTo('verifyOrganization', { vid: camp.hostVid })}>
                      {camp.host}
                    </Link>
                  ) : (
                    camp.host
                  ),
                ],
                [t('camp.centre'), camp.centre],
              ]}
            />
            <DirectionsLink place={[camp.address, camp.city, camp.pinCode]} />
          </div>
          {camp.status === 'listed' && (
            <>
              <Attendance camp={camp} />
              <Volunteering camp={camp} />
            </>
          )}
        </Page>
      )}
    </Loaded>
  );
}
