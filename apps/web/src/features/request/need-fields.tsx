import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { COMPONENTS } from '@veersetu/domain/blood/components';
import { MAX_CASE_UNITS, MAX_UNITS, NEEDED_BY } from '@veersetu/domain/requests/limits';
import { HOUR } from '@veersetu/domain/time/durations';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { CheckField, ChoiceField } from '../../forms/choice-field';
import { TextField } from '../../forms/text-field';
import { checkAhead, EXACT, UNCHANGED, whenOptions } from '../../forms/when';

const HOW_SOON_HOURS = [3, 12, NEEDED_BY.default / HOUR];

export interface NeedValues {
  bloodType: string;
  bloodUnit: string;
  howSoon: string;
  neededBy?: string;
  anyGroup?: boolean;
}

export interface NeedFieldsProps {
  /** The one that an existing request may keep. */
  deadline?: string;
  maxUnits?: number;
}

export const maxUnitsOf = ({ readAs }: RequestView): number =>
  readAs === 'staff' ? MAX_CASE_UNITS : MAX_UNITS;

/** What is needed and how soon. */
export function NeedFields({ deadline, maxUnits = MAX_UNITS }: NeedFieldsProps): ReactNode {
  const { t } = useTranslation(['request', 'common']);
  const howSoon = useWatch<NeedValues, 'howSoon'>({ name: 'howSoon' });
  const units = Array.from({ length: maxUnits }, (_, index) => String(index + 1));
  return (
    <>
      <ChoiceField
        name="bloodType"
        label={t('common:fields.component')}
        hint={t('form.componentHint')}
        options={COMPONENTS.map((value) => ({ value, label: t(`common:components.${value}`) }))}
      />
      <ChoiceField
        name="bloodUnit"
        label={t('form.units')}
        layout={maxUnits > MAX_UNITS ? 'four' : 'tiles'}
        options={units.map((value) => ({ value, label: value }))}
      />
      <ChoiceField
        name="howSoon"
        label={t('form.howSoon')}
        hint={deadline && t('amend.deadline', { time: deadline })}
        layout="two"
        options={
          deadline
            ? [
                { value: UNCHANGED, label: t('amend.unchanged') },
                ...whenOptions(HOW_SOON_HOURS.slice(1)),
              ]
            : whenOptions(HOW_SOON_HOURS)
        }
      />
      {howSoon === EXACT && (
        <TextField
          name="neededBy"
          label={t('common:form.dateAndTime')}
          type="datetime-local"
          check={checkAhead}
        />
      )}
      <CheckField name="anyGroup" label={t('form.anyGroup')} hint={t('form.anyGroupHint')} />
    </>
  );
}
