import { ASKED_GIFTS, type AskedGift } from '@veersetu/domain/blood/components';
import { adviceOn, type Advice } from '@veersetu/domain/eligibility/advice';
import { dayAskedFor, ruleFor } from '@veersetu/domain/eligibility/deferrals';
import { parseDay } from '@veersetu/domain/input/date';
import { dayOf } from '@veersetu/domain/time/days';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { checkPastDay } from '../../forms/checks';
import { FormDialog } from '../../forms/form-dialog';
import { SelectField } from '../../forms/text-field';
import { formatDay, formatList } from '../../i18n/format';
import { Notice } from '../../ui/notice';
import { CauseDayField } from './cause-day-field';
import { causeOptions } from './rules';

interface Values {
  reason?: string;
  day?: string;
}

/** The reason goes no further than this function. Undefined until enough has been answered. */
function adviceFor({ reason, day }: Values): Advice | undefined {
  if (!reason) return undefined;
  const rule = ruleFor(reason);
  const needsDay = rule && dayAskedFor(rule.wait) === 'happened';
  if (needsDay && (!day || checkPastDay(day))) return undefined;
  return adviceOn(dayOf(new Date()), reason, parseDay(day ?? '') ?? null);
}

function Answer({
  advice,
  gift,
  onlyAdvises,
}: { advice: Advice } & Omit<Props, 'onClose'>): ReactNode {
  const { t } = useTranslation(['prescreen', 'common']);
  if (!('deferral' in advice)) {
    return (
      <Notice tone={advice.answer === 'clear' ? 'success' : 'neutral'}>
        {t(`advice.${advice.answer}`)}
      </Notice>
    );
  }
  const { gifts } = advice.deferral;
  const day = advice.answer === 'from' ? formatDay(advice.day) : '';
  if (gifts.length < ASKED_GIFTS.length) {
    const what = formatList(gifts.map((it) => t(`common:gifts.${it}`)));
    return (
      <Notice tone={gift && !gifts.includes(gift) ? 'success' : 'warning'}>
        {t('advice.only', { what, day })}
      </Notice>
    );
  }
  return (
    <Notice tone="warning">
      {t(`advice.${advice.answer}`, { day })} {!onlyAdvises && t(`promise.${advice.answer}`)}
    </Notice>
  );
}

interface Props {
  /** What the donor has been asked for, if anything. */
  gift?: AskedGift;
  /** The reader is not the one who is signed in, so nothing is stored or promised. */
  onlyAdvises?: boolean;
  onClose: () => void;
}

export default function DeferralDialog({ gift, onlyAdvises, onClose }: Props): ReactNode {
  const { t } = useTranslation(['prescreen', 'common']);
  const form = useForm<Values>();
  const values = useWatch({ control: form.control });
  const advice = adviceFor(values);
  const deferral = !onlyAdvises && advice && 'deferral' in advice ? advice.deferral : undefined;

  async function save(): Promise<void> {
    if (deferral) await send('addDeferral', { until: deferral.until, gifts: [...deferral.gifts] });
  }

  return (
    <FormDialog
      title={t('dialog.title')}
      submitLabel={t(deferral ? 'dialog.save' : 'common:ok')}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <SelectField
        name="reason"
        label={t('dialog.which')}
        hint={t('dialog.private')}
        placeholder={t('dialog.choose')}
        options={causeOptions()}
      />
      <CauseDayField name="day" cause={values.reason} />
      <div role="status">
        {advice && <Answer advice={advice} gift={gift} onlyAdvises={onlyAdvises} />}
      </div>
    </FormDialog>
  );
}
