import { INTERVAL_DAYS, MAX_CIRCLE_UNITS } from '@veersetu/domain/circles/limits';
import { parseWholeNumber } from '@veersetu/domain/input/text';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { checkFutureDay } from '../../forms/checks';
import { ChoiceField } from '../../forms/choice-field';
import { TextField } from '../../forms/text-field';

const UNITS = Array.from({ length: MAX_CIRCLE_UNITS }, (_, index) => String(index + 1));

export interface ScheduleValues {
  nextDate: string;
  intervalDays: string;
  bloodUnit: string;
}

export function ScheduleFields({ dateHint }: { dateHint?: string }): ReactNode {
  const { t } = useTranslation('circles');
  // A date that has just passed may stay, while the interval or the units change.
  const began = useFormContext<ScheduleValues>().formState.defaultValues?.nextDate;

  function checkInterval(typed: string): string | undefined {
    const days = parseWholeNumber(typed) ?? 0;
    return days < INTERVAL_DAYS.min || days > INTERVAL_DAYS.max ? t('reasons.interval') : undefined;
  }
  return (
    <>
      <TextField
        name="nextDate"
        type="date"
        label={t('form.nextDate')}
        hint={dateHint}
        check={(typed) => (typed === began ? undefined : checkFutureDay(typed))}
      />
      <TextField
        name="intervalDays"
        inputMode="numeric"
        label={t('form.interval')}
        hint={t('form.intervalHint')}
        check={checkInterval}
      />
      <ChoiceField
        name="bloodUnit"
        label={t('form.units')}
        layout="tiles"
        options={UNITS.map((value) => ({ value, label: value }))}
      />
    </>
  );
}
