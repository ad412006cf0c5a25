import type { Preferences as Choices } from '@veersetu/contracts/calls/profiles';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { dayOf } from '@veersetu/domain/time/days';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { useCall } from '../../api/use-call';
import { checkFutureDay } from '../../forms/checks';
import { CheckField, ChoiceField } from '../../forms/choice-field';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { SelectField, TextField } from '../../forms/text-field';
import { formatTime } from '../../i18n/format';
import { usePopup } from '../../popups/use-popup';
import { FailureNotice } from '../../ui/failure-notice';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';

const ALERTS = ['on', 'paused', 'off'] as const;
const DISTANCES_KM = [5, 10, 25, 50, SEARCH_RADIUS_KM];

function valuesOf({ alertsOn, pausedUntil, maxDistanceKm, ...others }: Choices) {
  const { helplinesMayRing, cardShowsPhoto, cardShowsBirthDay } = others;
  const paused = pausedUntil !== null && pausedUntil > dayOf(new Date());
  const whenOn = paused ? 'paused' : 'on';
  return {
    ...{ helplinesMayRing, cardShowsPhoto, cardShowsBirthDay },
    alerts: alertsOn ? whenOn : 'off',
    pausedUntil: paused ? pausedUntil : '',
    maxDistanceKm: String(maxDistanceKm),
  };
}

function PreferencesForm({ choices }: { choices: Choices }): ReactNode {
  const { t } = useTranslation(['donor', 'common']);
  const popup = usePopup();
  const form = useForm({ values: valuesOf(choices) });
  const chosen = useWatch({ control: form.control, name: 'alerts' });
  const distances = [...new Set([...DISTANCES_KM, choices.maxDistanceKm])].sort((a, b) => a - b);

  async function submit({
    alerts,
    pausedUntil,
    ...rest
  }: ReturnType<typeof valuesOf>): Promise<void> {
    await send('updatePreferences', {
      ...rest,
      alertsOn: alerts !== 'off',
      pausedUntil: alerts === 'paused' ? pausedUntil : null,
    });
    popup({ tone: 'success', title: t('common:done'), text: t('choices.saved') });
  }

  return (
    <Form form={form} onSubmit={submit}>
      <ChoiceField
        name="alerts"
        label={t('choices.alerts')}
        hint={t('choices.alertsHint')}
        layout="tiles"
        options={ALERTS.map((value) => ({ value, label: t(`choices.${value}`) }))}
      />
      {chosen === 'paused' && (
        <TextField
          name="pausedUntil"
          label={t('choices.until')}
          type="date"
          check={checkFutureDay}
        />
      )}
      <SelectField
        name="maxDistanceKm"
        label={t('choices.distance')}
        hint={t('choices.distanceHint')}
        options={distances.map((km) => ({ value: String(km), label: t('choices.upTo', { km }) }))}
      />
      <CheckField
        name="helplinesMayRing"
        label={t('choices.helplines')}
        hint={t('choices.helplinesHint')}
      />
      <fieldset className="field">
        <legend className="field-label">{t('choices.card')}</legend>
        <p className="field-hint">{t('choices.cardHint')}</p>
        <CheckField name="cardShowsPhoto" label={t('choices.photo')} />
        <CheckField name="cardShowsBirthDay" label={t('choices.birthDay')} />
      </fieldset>
      <SubmitButton variant="dark">{t('choices.save')}</SubmitButton>
    </Form>
  );
}

export function Preferences({ quietUntil }: { quietUntil: string | null }): ReactNode {
  const { t } = useTranslation('donor');
  const query = useCall('getPreferences', {});
  const resume = useAction(() => send('endQuiet', {}));
  return (
    <Section title={t('choices.title')}>
      {quietUntil && (
        <Notice tone="warning">
          <p>{t('choices.quiet', { time: formatTime(quietUntil) })}</p>
          <button className="link" onClick={() => resume.run()}>
            {t('choices.resume')}
          </button>
        </Notice>
      )}
      <FailureNotice failure={resume.failure} />
      <Loaded query={query}>{(choices) => <PreferencesForm choices={choices} />}</Loaded>
    </Section>
  );
}
