import { dayAskedFor, ruleFor } from '@veersetu/domain/eligibility/deferrals';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { checkFutureDay, checkPastDay } from '../../forms/checks';
import { TextField } from '../../forms/text-field';

/** Asks for the day that this cause's wait counts from, if there is one. */
export function CauseDayField({ name, cause }: { name: string; cause?: string }): ReactNode {
  const { t } = useTranslation('prescreen');
  const rule = ruleFor(cause);
  const asked = rule && dayAskedFor(rule.wait);
  if (!asked) return null;
  const isPast = asked === 'happened';
  return (
    <TextField
      key={asked}
      name={name}
      label={t(`days.${asked}`)}
      type="date"
      check={isPast ? checkPastDay : checkFutureDay}
      optional={!isPast}
    />
  );
}
