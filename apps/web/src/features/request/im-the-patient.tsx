import { ageOn, dayOf } from '@veersetu/domain/time/days';
import { UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ask } from '../../api/send';
import { useAction } from '../../api/use-action';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';
import { dayFirst, readProfile } from '../profile/profile';

export function ImThePatient(): ReactNode {
  const { t } = useTranslation('request');
  const { setValue, clearErrors } = useFormContext();
  const [complete, setComplete] = useState<boolean>();

  const fill = useAction(async () => {
    const reply = await ask('getPersonalDetails', {});
    const profile = readProfile(reply.details, reply.code === 'FOUND');
    const known = {
      patientName: profile.name,
      patientDOB: dayFirst(profile.birthDay),
      patientAge: profile.birthDay && String(ageOn(profile.birthDay, dayOf(new Date()))),
      patientSex: profile.sex,
      patientRelative: 'self',
      phoneNumber: profile.phone,
      bloodGroup: profile.bloodGroup,
    };
    for (const [name, value] of Object.entries(known)) {
      if (!value) continue;
      setValue(name, value, { shouldDirty: true });
      clearErrors(name);
    }
    setComplete(profile.complete);
  });

  return (
    <div className="stack-sm">
      <div className="actions">
        <Button variant="secondary" icon={UserRound} busy={fill.busy} onClick={() => fill.run()}>
          {t('form.imThePatient')}
        </Button>
      </div>
      <FailureNotice failure={fill.failure} />
      {complete !== undefined && (
        <Notice tone={complete ? 'success' : 'warning'} announce>
          {t(complete ? 'form.filled' : 'form.profileIncomplete')}
        </Notice>
      )}
    </div>
  );
}
