import { localeOf, namesPartOfDay, type Language } from '@veersetu/domain/languages/languages';
import type { Preferences } from '@veersetu/contracts/calls/profiles';
import { USUAL_HOURS, WORTH_WAKING_WITHIN } from '@veersetu/domain/matching/quiet-hours';
import { DAY, HOUR } from '@veersetu/domain/time/durations';
import { ALL_HOURS, lengthOf } from '@veersetu/domain/time/hours';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { checkPincode } from '../../forms/checks';
import { CheckField, ChoiceField } from '../../forms/choice-field';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { SelectField, TextField } from '../../forms/text-field';
import { usePopup } from '../../popups/use-popup';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/section';

const ASKING = ['usual', 'any', 'own'] as const;
const WEEKS = { five: [1, 2, 3, 4, 5], six: [1, 2, 3, 4, 5, 6], seven: [0, 1, 2, 3, 4, 5, 6] };
const OFFICE = { from: 9, until: 18, days: WEEKS.six };
const A_SUNDAY = Date.UTC(2023, 0, 1);

function valuesOf({ askHours, secondPlace }: Preferences) {
  const isAny = askHours !== null && lengthOf(askHours) === DAY;
  const [ask, work] = [askHours && !isAny ? askHours : USUAL_HOURS, secondPlace ?? OFFICE];
  return {
    asking: isAny ? 'any' : askHours ? 'own' : 'usual',
    askFrom: String(ask.from),
    askUntil: String(ask.until % 24),
    hasSecondPlace: secondPlace !== null,
    // The server names this field when it cannot place the PIN code.
    secondPlace: secondPlace?.pincode ?? '',
    days: work.days.join(),
    workFrom: String(work.from),
    workUntil: String(work.until % 24),
  };
}

/** Writes an hour, or a day of the week, in the reader's language. */
function useClockNames(): { hour: (hour: number) => string; day: (day: number) => string } {
  const language = useTranslation().i18n.language as Language;
  const name = (time: number, parts: Intl.DateTimeFormatOptions): string =>
    new Date(A_SUNDAY + time).toLocaleString(localeOf(language), { ...parts, timeZone: 'UTC' });
  return {
    hour: (hour) =>
      name(hour * HOUR, {
        hour: 'numeric',
        ...(namesPartOfDay(language) && { dayPeriod: 'short' }),
      }),
    day: (day) => name(day * DAY, { weekday: 'short' }),
  };
}

function HourFields({ of }: { of: 'ask' | 'work' }): ReactNode {
  const { t } = useTranslation('donor');
  const names = useClockNames();
  const from = useWatch<Record<string, string>>({ name: `${of}From` });
  const options = Array.from({ length: 24 }, (_, hour) => ({
    value: String(hour),
    label: names.hour(hour),
  }));
  return (
    <div className="pair">
      <SelectField name={`${of}From`} label={t(`routine.${of}From`)} options={options} />
      <SelectField
        name={`${of}Until`}
        label={t(`routine.${of}Until`)}
        options={options}
        check={(until) => (until === from ? t('routine.sameHour') : undefined)}
      />
    </div>
  );
}

function RoutineForm({ preferences }: { preferences: Preferences }): ReactNode {
  const { t } = useTranslation(['donor', 'common']);
  const [popup, names, saved] = [usePopup(), useClockNames(), valuesOf(preferences)];
  const form = useForm({ values: saved });
  const [asking, hasSecondPlace] = useWatch({
    control: form.control,
    name: ['asking', 'hasSecondPlace'],
  });
  const weeks = (['five', 'six', 'seven'] as const).map((week) => ({
    value: WEEKS[week].join(),
    label: t(`routine.${week}`),
  }));
  // The API takes any days, and saving here must not change them unasked.
  const other = weeks.every(({ value }) => value !== saved.days) && preferences.secondPlace;

  async function submit(values: typeof saved): Promise<void> {
    const own = { from: values.askFrom, until: values.askUntil };
    await send('updatePreferences', {
      askHours: values.asking === 'usual' ? null : values.asking === 'any' ? ALL_HOURS : own,
      secondPlace: values.hasSecondPlace
        ? {
            pincode: values.secondPlace,
            days: values.days.split(','),
            from: values.workFrom,
            until: values.workUntil,
          }
        : null,
    });
    popup({ tone: 'success', title: t('common:done'), text: t('routine.saved') });
  }

  return (
    <Form form={form} onSubmit={submit}>
      <ChoiceField
        name="asking"
        label={t('routine.asking')}
        options={ASKING.map((value) => ({ value, label: t(`routine.${value}`) }))}
      />
      <p className="muted small">
        {t(`routine.${ASKING.find((it) => it === asking) ?? 'usual'}Means`, {
          evening: names.hour(USUAL_HOURS.until),
          morning: names.hour(USUAL_HOURS.from),
          hours: WORTH_WAKING_WITHIN / HOUR,
        })}
      </p>
      {asking === 'own' && <HourFields of="ask" />}
      <CheckField
        name="hasSecondPlace"
        label={t('routine.second')}
        hint={t('routine.secondHint')}
      />
      {hasSecondPlace && (
        <>
          <TextField
            name="secondPlace"
            label={t('routine.pincode')}
            inputMode="numeric"
            check={checkPincode}
          />
          <SelectField
            name="days"
            label={t('routine.days')}
            options={
              other
                ? [...weeks, { value: saved.days, label: other.days.map(names.day).join(', ') }]
                : weeks
            }
          />
          <HourFields of="work" />
        </>
      )}
      <SubmitButton variant="dark">{t('routine.save')}</SubmitButton>
    </Form>
  );
}

export function Routine(): ReactNode {
  const { t } = useTranslation('donor');
  const query = useCall('getPreferences', {});
  return (
    <Section title={t('routine.title')}>
      <Loaded query={query}>{(preferences) => <RoutineForm preferences={preferences} />}</Loaded>
    </Section>
  );
}
