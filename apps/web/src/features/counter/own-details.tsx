import type { LinkedCentre } from '@veersetu/contracts/calls/centres';
import { formatWeekday } from '@veersetu/domain/centres/format-hours';
import { WEEKDAYS } from '@veersetu/domain/centres/hours';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { CheckField } from '../../forms/choice-field';
import { PhoneField } from '../../forms/contact-fields';
import { FormDialog } from '../../forms/form-dialog';
import { TextField } from '../../forms/text-field';
import { currentLanguage } from '../../i18n/i18n';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/section';
import { CentreVisit } from '../centres/centre-visit';
import styles from './counter.module.css';

/** From Monday. */
const WEEK = [...WEEKDAYS.slice(1), 0];

interface Props {
  partnerId: string;
  centre: LinkedCentre;
  onClose: () => void;
}

function DetailsDialog({
  partnerId,
  centre: { phone, hours, directions },
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation(['counter', 'common']);
  const form = useForm({
    defaultValues: {
      phone: phone ?? '',
      directions: directions ?? '',
      opens: hours?.opens ?? '',
      // A time input knows midnight only as 00:00.
      closes: hours?.closes.replace('24:', '00:') ?? '',
      open: WEEKDAYS.map((day) => hours?.days.includes(day) ?? true),
    },
  });
  const hasDay = useWatch({ control: form.control, name: 'open' }).includes(true);

  return (
    <FormDialog
      title={t('details.title')}
      submitLabel={t('common:save')}
      form={form}
      onSubmit={({ open, closes, ...rest }) =>
        send('setCentreDetails', {
          ...rest,
          partnerId,
          closes: closes.replace('00:00', '24:00'),
          days: WEEKDAYS.filter((day) => open[day]),
        })
      }
      onClose={onClose}
    >
      <div className="pair">
        <TextField
          name="opens"
          label={t('details.opens')}
          type="time"
          optional
          check={() => (hasDay ? undefined : t('details.noDays'))}
        />
        <TextField name="closes" label={t('details.closes')} type="time" optional />
      </div>
      <div className={styles.days} role="group" aria-label={t('details.days')}>
        {WEEK.map((day) => (
          <CheckField
            key={day}
            name={`open.${day}`}
            label={formatWeekday(day, currentLanguage())}
          />
        ))}
      </div>
      <p className="muted small">{t('details.hoursHint')}</p>
      <PhoneField name="phone" optional landline autoComplete="off" />
      <TextField
        name="directions"
        label={t('details.directions')}
        hint={t('details.directionsHint')}
        optional
        maxLength={MAX_LENGTH.address}
      />
    </FormDialog>
  );
}

export function OwnDetails({ partnerId }: { partnerId: string }): ReactNode {
  const { t } = useTranslation('counter');
  const [editing, setEditing] = useState(false);
  const edit = (
    <Button variant="secondary" size="small" onClick={() => setEditing(true)}>
      {t('details.edit')}
    </Button>
  );
  return (
    <Section title={t('details.title')} action={edit}>
      <Loaded query={useCall('getCentreDetails', { partnerId })}>
        {(centre) => (
          <>
            <CentreVisit centre={centre} />
            {!centre.hours && <p className="muted">{t('details.none')}</p>}
            {editing && (
              <DetailsDialog
                partnerId={partnerId}
                centre={centre}
                onClose={() => setEditing(false)}
              />
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
