import type { DeviceView } from '@veersetu/contracts/calls/privacy';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { useCall } from '../../api/use-call';
import { formatTime } from '../../i18n/format';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';

function Device({ device: { id, name, signedInAt, current } }: { device: DeviceView }): ReactNode {
  const { t } = useTranslation('privacy');
  const end = useAction(() => send('signOutDevice', { id }));
  return (
    <li className="stack-sm">
      <div className="cluster spread">
        <div>
          <strong>{name ?? t('devices.unknown')}</strong>
          <p className="small">{t('devices.since', { time: formatTime(signedInAt) })}</p>
        </div>
        {current ? (
          <Badge tone="success">{t('devices.current')}</Badge>
        ) : (
          <Button variant="secondary" size="small" busy={end.busy} onClick={() => end.run()}>
            {t('devices.signOut')}
          </Button>
        )}
      </div>
      <FailureNotice failure={end.failure} />
    </li>
  );
}

export function Devices(): ReactNode {
  const { t } = useTranslation('privacy');
  const pager = usePager();
  const query = useCall('listMyDevices', pager.paging);
  const endOthers = useAction(() => send('signOutOtherDevices', {}));
  return (
    <Section
      title={t('devices.title')}
      action={
        (query.data?.total ?? 0) > 1 && (
          <Button
            variant="secondary"
            size="small"
            busy={endOthers.busy}
            onClick={() => endOthers.run()}
          >
            {t('devices.signOutOthers')}
          </Button>
        )
      }
    >
      <FailureNotice failure={endOthers.failure} />
      <PagedList query={query} pager={pager} empty={null}>
        {(devices) => (
          <ul className="rows">
            {devices.map((device) => (
              <Device key={device.id} device={device} />
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
