import type { CircleView } from '@veersetu/contracts/calls/circles';
import { CalendarCog } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { FormDialog } from '../../forms/form-dialog';
import { formatDay } from '../../i18n/format';
import { Button } from '../../ui/button';
import { ScheduleFields, type ScheduleValues } from './schedule-fields';

function ScheduleDialog({
  circle,
  onClose,
}: {
  circle: CircleView;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['circles', 'common']);
  const { circleId, calendar, intervalDays, units } = circle;
  const [shown] = useState(calendar[0]?.date);
  const form = useForm<ScheduleValues>({
    defaultValues: {
      nextDate: shown,
      intervalDays: String(intervalDays),
      bloodUnit: String(units),
    },
  });
  // The circle may have moved on meanwhile, and a date that was not touched must not bring it back.
  const save = ({ nextDate, ...values }: ScheduleValues): Promise<unknown> =>
    send('amendCircle', { circleId, ...values, ...(nextDate !== shown && { nextDate }) });
  return (
    <FormDialog
      title={t('change.title')}
      submitLabel={t('common:save')}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <ScheduleFields
        dateHint={
          circle.givenFor
            ? t('change.coveredHint', { day: formatDay(circle.givenFor) })
            : t('change.dateHint')
        }
      />
    </FormDialog>
  );
}

export function ChangeSchedule({ circle }: { circle: CircleView }): ReactNode {
  const { t } = useTranslation('circles');
  const [changing, setChanging] = useState(false);
  return (
    <>
      <Button variant="secondary" size="small" icon={CalendarCog} onClick={() => setChanging(true)}>
        {t('change.title')}
      </Button>
      {changing && <ScheduleDialog circle={circle} onClose={() => setChanging(false)} />}
    </>
  );
}
