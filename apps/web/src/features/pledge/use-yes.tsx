import type { Need } from '@veersetu/contracts/calls/request-views';
import { giftAskedFor } from '@veersetu/domain/blood/components';
import { TickBox } from '../../forms/choices';
import { usePlainField } from '../../forms/use-plain-field';
import { useWording } from '../../i18n/use-wording';
import { useArrival, type Question } from './use-arrival';
import { useHealth } from './use-health';

export interface Yes {
  arriveBy: string;
  hidePhone: boolean;
}

/** All that a donor is asked before a yes, whether or not they have an account. */
export function useYes(need: Need): Question<Yes> {
  const t = useWording('pledge', need.shelf && 'appeal');
  const health = useHealth(giftAskedFor(need.bloodType), need.shelf);
  const arrival = useArrival(need);
  const hidePhone = usePlainField(t('accept.hidePhone'), false, t('accept.hidePhoneHint'));

  return {
    element: (
      <>
        {health.element}
        {arrival.element}
        <p className="small">{t(need.unverified ? 'accept.sharedLater' : 'accept.shared')}</p>
        <TickBox field={hidePhone} />
      </>
    ),
    read() {
      const arriveBy = health.read() && arrival.read();
      return arriveBy ? { arriveBy, hidePhone: hidePhone.value } : undefined;
    },
  };
}
