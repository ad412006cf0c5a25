import { parseTime } from '@veersetu/domain/input/date';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { reasonText } from './checks';
import { ChoiceField } from './choice-field';
import { TextField } from './text-field';
import { EXACT, UNCHANGED } from './when';

interface Props {
  /** `choice` holds the tile, and `exact` the typed time under the call's own name. Read both with `timeOf`. */
  names: { choice: string; exact: string };
  label: string;
  hint?: string;
  hours: readonly number[];
  /** Offers to leave things as they are, in these words. */
  unchanged?: string;
}

function checkAhead(typed: string): string | undefined {
  const time = parseTime(typed);
  if (!time) return reasonText('time');
  return time < new Date() ? reasonText('inPast') : undefined;
}

export function WhenField({ names, label, hint, hours, unchanged }: Props): ReactNode {
  const { t } = useTranslation();
  const options = [
    ...(unchanged ? [{ value: UNCHANGED, label: unchanged }] : []),
    ...hours.map((count) => ({ value: String(count), label: t('form.withinHours', { count }) })),
    { value: EXACT, label: t('form.laterTime') },
  ];
  return (
    <>
      <ChoiceField name={names.choice} label={label} hint={hint} layout="two" options={options} />
      {useWatch({ name: names.choice }) === EXACT && (
        <TextField
          name={names.exact}
          label={t('form.dateAndTime')}
          type="datetime-local"
          check={checkAhead}
        />
      )}
    </>
  );
}
