import type { Need } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import { pathTo } from '../../app/path-to';
import { groupNeeded } from '../../i18n/format';
import { useWording } from '../../i18n/use-wording';
import { ShareLink } from './share-link';

export function useShareMessage(need: Need): { url: string; message: string } {
  const t = useWording('need', need.shelf && 'appeal');
  const url = window.location.origin + pathTo('need', { rid: need.rid });
  const message = t('share.message', {
    group: groupNeeded(need),
    component: t(`common:components.${need.bloodType}`),
    hospital: need.hospitalName,
    city: need.cityName,
    url,
  });
  return { url, message };
}

export function ShareButtons({ need }: { need: Need }): ReactNode {
  return <ShareLink {...useShareMessage(need)} />;
}
