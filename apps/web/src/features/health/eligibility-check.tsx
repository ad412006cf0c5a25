import type { Sex } from '@veersetu/domain/accounts/person';
import { ASKED_GIFTS, GIFTS, type AskedGift } from '@veersetu/domain/blood/components';
import { minWeightFor, PLAUSIBLE_WEIGHT_KG } from '@veersetu/domain/eligibility/eligibility';
import { parseDay } from '@veersetu/domain/input/date';
import { parseDecimal } from '@veersetu/domain/input/text';
import { dayOf } from '@veersetu/domain/time/days';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { pathTo } from '../../app/path-to';
import { checkPastDay, reasonText } from '../../forms/checks';
import { ChoiceField } from '../../forms/choice-field';
import { Form } from '../../forms/form';
import { BirthDayField, SexField } from '../../forms/person-fields';
import { SubmitButton } from '../../forms/submit-button';
import { SelectField, TextField } from '../../forms/text-field';
import { formatDay } from '../../i18n/format';
import { i18n } from '../../i18n/i18n';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { CauseDayField } from '../prescreen/cause-day-field';
import { causeOptions } from '../prescreen/rules';
import { verdictOn, type Verdict } from './check';

const NONE = 'none';

const TONES = {
  yes: 'success',
  from: 'warning',
  ask: 'neutral',
  askCentre: 'neutral',
  never: 'neutral',
  untilOver: 'warning',
  afterDelivery: 'warning',
} as const;

function checkWeight(typed: string): string | undefined {
  const { min, max } = PLAUSIBLE_WEIGHT_KG;
  const kg = parseDecimal(typed) ?? 0;
  return kg >= min && kg <= max ? undefined : i18n.t('health:check.weightRange', { min, max });
}

function Explanation({ verdict, gift }: { verdict: Verdict; gift: AskedGift }): ReactNode {
  const { t } = useTranslation(['health', 'prescreen']);
  if ('why' in verdict) return t(`verdict.why.${verdict.why}`, { kg: minWeightFor(gift) });
  return verdict.answer === 'yes' ? t('verdict.likely') : t(`prescreen:advice.${verdict.answer}`);
}

interface Values {
  gift: AskedGift;
  birthDay: string;
  sex: Sex;
  weight: string;
  lastGift: string;
  lastDay?: string;
  cause: string;
  causeDay?: string;
}

function judge({ gift, sex, cause, ...typed }: Values): Verdict {
  const today = dayOf(new Date());
  const day = (text = ''): string => parseDay(text) ?? today;
  const lastGift = GIFTS.find((known) => known === typed.lastGift);

  return verdictOn(today, {
    gift,
    sex,
    birthDay: day(typed.birthDay),
    weightKg: parseDecimal(typed.weight) ?? 0,
    last: lastGift && { gift: lastGift, day: day(typed.lastDay) },
    health: cause === NONE ? undefined : { cause, day: parseDay(typed.causeDay ?? '') ?? null },
  });
}

export function EligibilityCheck(): ReactNode {
  const { t } = useTranslation(['health', 'common', 'prescreen']);
  const form = useForm<Values>({
    defaultValues: { gift: 'wholeBlood', lastGift: NONE, cause: NONE },
  });
  const [gift, lastGift, cause] = useWatch({
    control: form.control,
    name: ['gift', 'lastGift', 'cause'],
  });
  const [verdict, setVerdict] = useState<Verdict>();
  const named = (gifts: readonly (typeof GIFTS)[number][]) =>
    gifts.map((value) => ({ value, label: t(`common:gifts.${value}`) }));
  const checkLastDay = (typed: string): string | undefined => {
    const isBeforeBirth = (parseDay(typed) ?? '') < (parseDay(form.getValues('birthDay')) ?? '');
    return checkPastDay(typed) ?? (isBeforeBirth ? reasonText('beforeBirth') : undefined);
  };
  const close = (): void => setVerdict(undefined);

  return (
    <Form form={form} onSubmit={(values) => setVerdict(judge(values))}>
      <ChoiceField
        name="gift"
        label={t('check.gift')}
        layout="tiles"
        options={named(ASKED_GIFTS)}
      />
      <BirthDayField name="birthDay" autoComplete="bday" />
      <SexField name="sex" />
      <TextField
        name="weight"
        label={t('check.weight')}
        inputMode="decimal"
        className="input-short"
        check={checkWeight}
      />
      <SelectField
        name="lastGift"
        label={t('check.last')}
        options={[{ value: NONE, label: t('check.never') }, ...named(GIFTS)]}
      />
      {lastGift !== NONE && (
        <TextField name="lastDay" label={t('check.lastDay')} type="date" check={checkLastDay} />
      )}
      <SelectField
        name="cause"
        label={t('check.cause')}
        hint={t('check.causeHint')}
        options={[{ value: NONE, label: t('check.nothing') }, ...causeOptions()]}
      />
      <CauseDayField name="causeDay" cause={cause} />
      <SubmitButton>{t('check.submit')}</SubmitButton>
      {verdict && (
        <Dialog
          tone={TONES[verdict.answer]}
          title={t(`verdict.${verdict.answer}`, {
            day: verdict.answer === 'from' ? formatDay(verdict.day) : '',
          })}
          onClose={close}
        >
          <p>
            <Explanation verdict={verdict} gift={gift} />
          </p>
          <div className="actions actions-fill">
            <Button variant="secondary" onClick={close}>
              {t('common:goBack')}
            </Button>
            {verdict.answer !== 'never' && (
              <ButtonLink to={pathTo('centres')}>{t('eligibility.findCentre')}</ButtonLink>
            )}
          </div>
        </Dialog>
      )}
    </Form>
  );
}
