import type { Sex } from '@veersetu/domain/accounts/person';
import { ASKED_GIFTS, GIFTS, type AskedGift } from '@veersetu/domain/blood/components';
import { parseDay } from '@veersetu/domain/input/date';
import { parseWholeNumber } from '@veersetu/domain/input/text';
import { dayOf } from '@veersetu/domain/time/days';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { pathTo } from '../../app/path-to';
import { checkPastDay, checkWith } from '../../forms/checks';
import { ChoiceField } from '../../forms/choice-field';
import { Form } from '../../forms/form';
import { BirthDayField, SexField } from '../../forms/person-fields';
import { SubmitButton } from '../../forms/submit-button';
import { SelectField, TextField } from '../../forms/text-field';
import { formatDay } from '../../i18n/format';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { causeOptions, ruleFor } from '../prescreen/rules';
import { minWeightFor, verdictOn, type Verdict } from './check';

const NONE = 'none';
const UNLISTED = 'unlisted';
const TONES = { yes: 'success', from: 'warning', ask: 'neutral' } as const;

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
  const rule = ruleFor(cause);
  return verdictOn(today, {
    gift,
    sex,
    birthDay: day(typed.birthDay),
    weightKg: parseWholeNumber(typed.weight) ?? 0,
    last: lastGift && { gift: lastGift, day: day(typed.lastDay) },
    health: cause === UNLISTED ? UNLISTED : rule && { rule, day: day(typed.causeDay) },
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
        inputMode="numeric"
        className="input-short"
        check={checkWith(parseWholeNumber, 'number')}
      />
      <SelectField
        name="lastGift"
        label={t('check.last')}
        options={[{ value: NONE, label: t('check.never') }, ...named(GIFTS)]}
      />
      {lastGift !== NONE && (
        <TextField name="lastDay" label={t('check.lastDay')} type="date" check={checkPastDay} />
      )}
      <SelectField
        name="cause"
        label={t('check.cause')}
        hint={t('check.causeHint')}
        options={[
          { value: NONE, label: t('check.nothing') },
          { value: UNLISTED, label: t('check.unlisted') },
          ...causeOptions(),
        ]}
      />
      {typeof ruleFor(cause)?.wait === 'object' && (
        <TextField
          name="causeDay"
          label={t('prescreen:dialog.when')}
          type="date"
          check={checkPastDay}
        />
      )}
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
            {verdict.answer === 'yes'
              ? t('verdict.likely')
              : t(`verdict.why.${verdict.why}`, { kg: minWeightFor(gift) })}
          </p>
          <div className="actions actions-fill">
            <Button variant="secondary" onClick={close}>
              {t('common:goBack')}
            </Button>
            <ButtonLink to={pathTo('centres')}>{t('eligibility.findCentre')}</ButtonLink>
          </div>
        </Dialog>
      )}
    </Form>
  );
}
