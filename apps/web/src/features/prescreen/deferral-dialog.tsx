import type { AskedGift } from '@veersetu/domain/blood/components';
import {
  deferralAfter,
  isInForce,
  type DeferralReason,
} from '@veersetu/domain/eligibility/deferrals';
import { dayOf } from '@veersetu/domain/time/days';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { checkFutureDay, checkPastDay } from '../../forms/checks';
import { FormDialog } from '../../forms/form-dialog';
import { SelectField, TextField } from '../../forms/text-field';
import { formatDay } from '../../i18n/format';
import { Notice } from '../../ui/notice';
import { causeOptions, ruleFor } from './rules';

interface Values {
  reason?: DeferralReason;
  happenedOn?: string;
  expectedEnd?: string;
}

/** The wait that these answers lead to. The reason goes no further than this function. */
function deferralOf({ reason, happenedOn, expectedEnd }: Values, today: string) {
  const rule = ruleFor(reason);
  if (!rule) return undefined;
  if (typeof rule.wait !== 'string') {
    return happenedOn && !checkPastDay(happenedOn) ? deferralAfter(rule, happenedOn) : undefined;
  }
  const open = deferralAfter(rule, today);
  const ends = rule.wait === 'whileItLasts' && expectedEnd && !checkFutureDay(expectedEnd);
  return ends ? { ...open, until: expectedEnd } : open;
}

interface Props {
  /** What the donor has been asked for, if anything. */
  gift?: AskedGift;
  onClose: () => void;
}

export default function DeferralDialog({ gift, onClose }: Props): ReactNode {
  const { t } = useTranslation(['prescreen', 'common']);
  const [today] = useState(() => dayOf(new Date()));
  const form = useForm<Values>();
  const values = useWatch({ control: form.control });
  const wait = ruleFor(values.reason)?.wait;
  const deferral = deferralOf(values, today);
  const binding = deferral && isInForce(deferral, today) ? deferral : undefined;
  const stops = binding && (!gift || binding.gifts.includes(gift));

  async function save(): Promise<void> {
    if (binding) await send('addDeferral', { until: binding.until, gifts: [...binding.gifts] });
  }

  return (
    <FormDialog
      title={t('dialog.title')}
      submitLabel={t(binding ? 'dialog.save' : 'common:ok')}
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
      {typeof wait === 'object' && (
        <TextField
          name="happenedOn"
          label={t('dialog.when')}
          type="date"
          max={today}
          check={checkPastDay}
        />
      )}
      {wait === 'whileItLasts' && (
        <TextField
          name="expectedEnd"
          label={t('dialog.expectedEnd')}
          type="date"
          min={today}
          check={checkFutureDay}
          optional
        />
      )}
      <div role="status">
        {deferral && !stops && <Notice tone="success">{t('dialog.clear')}</Notice>}
        {stops && (
          <Notice tone="warning">
            {binding.until
              ? t('dialog.until', { day: formatDay(binding.until) })
              : t(wait === 'permanent' ? 'dialog.never' : 'dialog.whileItLasts')}
          </Notice>
        )}
      </div>
    </FormDialog>
  );
}
