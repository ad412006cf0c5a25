import type { StaffMemberView } from '@veersetu/contracts/calls/staff';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';

/** The confirmed staff, and the name of any uid: someone who has left is "former staff". */
export function useStaff(partnerId: string): {
  staff: StaffMemberView[];
  nameOf: (uid: string) => string;
} {
  const { t } = useTranslation('workspace');
  const { data } = useCall('listStaff', { partnerId });
  const staff = data?.items.filter(({ confirmed }) => confirmed) ?? [];
  const nameOf = (uid: string): string =>
    data ? (staff.find((member) => member.uid === uid)?.name ?? t('formerStaff')) : '…';
  return { staff, nameOf };
}
