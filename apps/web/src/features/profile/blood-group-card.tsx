import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { FormDialog } from '../../forms/form-dialog';
import { BloodGroupField } from '../../forms/person-fields';
import { Badge } from '../../ui/badge';
import { GroupDrop } from '../../ui/group-drop';
import type { Profile } from './profile';

function CorrectGroup(props: { current?: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['profile', 'common']);
  const form = useForm({ defaultValues: { bloodGroup: props.current ?? '' } });
  return (
    <FormDialog
      title={t('group.yours')}
      submitLabel={t('common:save')}
      form={form}
      onSubmit={(values) => send('correctBloodGroup', values)}
      onClose={props.onClose}
    >
      <BloodGroupField name="bloodGroup" hint={t('group.care')} />
    </FormDialog>
  );
}

export function BloodGroupCard({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('profile');
  const [correcting, setCorrecting] = useState(false);
  const { bloodGroup, groupVerified } = profile;
  return (
    <div className="card media">
      <GroupDrop group={bloodGroup ?? '?'} muted={!bloodGroup} />
      <div className="stack-sm">
        <h2 className="subheading">{t('group.yours')}</h2>
        {groupVerified ? (
          <Badge tone="success">{t('group.verified')}</Badge>
        ) : (
          <button className="link" onClick={() => setCorrecting(true)}>
            {t(bloodGroup ? 'group.correct' : 'group.add')}
          </button>
        )}
        {correcting && <CorrectGroup current={bloodGroup} onClose={() => setCorrecting(false)} />}
      </div>
    </div>
  );
}
