import { COMPONENTS } from '@veersetu/domain/blood/components';
import { MAX_UNITS, NEEDED_BY } from '@veersetu/domain/requests/limits';
import { HOUR } from '@veersetu/domain/time/durations';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CheckField, ChoiceField } from '../../forms/choice-field';
import { WhenField } from '../../forms/when-field';

const UNITS = Array.from({ length: MAX_UNITS }, (_, index) => String(index + 1));
const HOW_SOON_HOURS = [3, 12, NEEDED_BY.default / HOUR];

export interface NeedValues {
  bloodType: string;
  bloodUnit: string;
  howSoon: string;
  neededBy?: string;
  anyGroup?: boolean;
}

/** What is needed and how soon. `deadline` is the one that an existing request may keep. */
export function NeedFields({ deadline }: { deadline?: string }): ReactNode {
  const { t } = useTranslation(['request', 'common']);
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
        layout="tiles"
        options={UNITS.map((value) => ({ value, label: value }))}
      />
      <WhenField
        names={{ choice: 'howSoon', exact: 'neededBy' }}
        label={t('form.howSoon')}
        hint={deadline && t('amend.deadline', { time: deadline })}
        hours={deadline ? HOW_SOON_HOURS.slice(1) : HOW_SOON_HOURS}
        unchanged={deadline && t('amend.unchanged')}
      />
      <CheckField name="anyGroup" label={t('form.anyGroup')} hint={t('form.anyGroupHint')} />
    </>
  );
}
