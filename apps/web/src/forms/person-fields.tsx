import { OLDEST_AGE, SEXES } from '@veersetu/domain/accounts/person';
import { BLOOD_GROUPS } from '@veersetu/domain/blood/groups';
import { parseDay } from '@veersetu/domain/input/date';
import { parseWholeNumber } from '@veersetu/domain/input/text';
import { ageOn, dayOf } from '@veersetu/domain/time/days';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { formatDay, groupSign } from '../i18n/format';
import { checkPastDay } from './checks';
import { ChoiceField } from './choice-field';
import { TextField, type TextFieldProps } from './text-field';
import type { FieldProps } from './use-field';

type Props = Omit<FieldProps, 'label'> & { label?: string };

export function BloodGroupField(props: Props): ReactNode {
  const { t } = useTranslation();
  const options = BLOOD_GROUPS.map((value) => ({ value, label: groupSign(value) }));
  return <ChoiceField label={t('fields.bloodGroup')} layout="four" options={options} {...props} />;
}

export function SexField(props: Props): ReactNode {
  const { t } = useTranslation();
  const options = SEXES.map((value) => ({ value, label: t(`sexes.${value}`) }));
  return <ChoiceField label={t('fields.sex')} layout="tiles" options={options} {...props} />;
}

export function AgeField(props: Omit<TextFieldProps, 'label'>): ReactNode {
  const { t } = useTranslation();
  const check = (typed: string): string | undefined =>
    (parseWholeNumber(typed) ?? Infinity) > OLDEST_AGE ? t('form.ageInYears') : undefined;
  return (
    <TextField
      label={t('fields.age')}
      inputMode="numeric"
      autoComplete="off"
      className="input-short"
      check={check}
      {...props}
    />
  );
}

/** A number pad has no slash, so eight digits gain theirs. */
export const withSlashes = (typed: string): string =>
  typed.replace(/^(\d\d)(\d\d)(\d{4})$/, '$1/$2/$3');

/** Typed, not picked: scrolling a calendar back sixty years is slow. It reads the date back. */
export function BirthDayField(
  props: Pick<TextFieldProps, 'name' | 'autoComplete' | 'optional' | 'whenEmpty'>,
): ReactNode {
  const { t } = useTranslation();
  const typed = (useWatch({ name: props.name }) as string | undefined) ?? '';
  const day = checkPastDay(typed) ? undefined : parseDay(typed);
  return (
    <TextField
      label={t('fields.birthDay')}
      hint={t('form.birthDayHint')}
      inputMode="numeric"
      className="input-short"
      check={checkPastDay}
      tidy={withSlashes}
      {...props}
    >
      <p className="field-hint" role="status">
        {day && t('form.bornOn', { day: formatDay(day), count: ageOn(day, dayOf(new Date())) })}
      </p>
    </TextField>
  );
}
