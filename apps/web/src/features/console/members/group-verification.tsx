import type { ClaimedCertificate, MemberView } from '@veersetu/contracts/calls/console-members';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../../api/send';
import { useCall } from '../../../api/use-call';
import { FormDialog } from '../../../forms/form-dialog';
import { BloodGroupField } from '../../../forms/person-fields';
import { formatTime, groupSign } from '../../../i18n/format';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { GroupDrop } from '../../../ui/group-drop';
import { Loaded } from '../../../ui/loaded';
import { Section } from '../../../ui/section';
import { ActionButton } from '../../../ui/action-button';
import { DocumentButton } from '../document-button';

/** Nothing is chosen beforehand: the group is read from the paper, not nodded through. */
function VerifyDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('console');
  const form = useForm<{ bloodGroup: string }>();
  return (
    <FormDialog
      title={t('group.verify')}
      submitLabel={t('group.verify')}
      form={form}
      onSubmit={({ bloodGroup }) => send('verifyBloodGroup', { id, bloodGroup })}
      onClose={onClose}
    >
      <BloodGroupField name="bloodGroup" label={t('group.which')} hint={t('group.whichHint')} />
    </FormDialog>
  );
}

function Certificate({ paper, open }: { paper: ClaimedCertificate; open: boolean }): ReactNode {
  const { t } = useTranslation('console');
  const [verifying, setVerifying] = useState(false);
  const { id, bloodGroup, appliedAt } = paper;
  return (
    <li className="cluster spread">
      <p>{t('group.sent', { group: groupSign(bloodGroup), time: formatTime(appliedAt) })}</p>
      <div className="cluster">
        <DocumentButton
          label={t('group.certificate')}
          fileName="blood-group-certificate"
          load={() => send('getClaimedCertificate', { id })}
        />
        {open && paper.seenByMe && (
          <Button variant="positive" size="small" onClick={() => setVerifying(true)}>
            {t('group.verify')}
          </Button>
        )}
      </div>
      {verifying && <VerifyDialog id={id} onClose={() => setVerifying(false)} />}
    </li>
  );
}

export function GroupVerification({ member }: { member: MemberView }): ReactNode {
  const { t } = useTranslation(['console', 'common']);
  const { uid, bloodGroup, bloodGroupVerified: verified } = member;
  const badge = (
    <Badge tone={verified ? 'success' : 'neutral'}>
      {t(verified ? 'group.verified' : 'group.unverified')}
    </Badge>
  );
  return (
    <Section title={t('common:fields.bloodGroup')} action={badge}>
      <Loaded query={useCall('getMemberRecord', { uid })}>
        {({ certificates }) => (
          <>
            <div className="media">
              {bloodGroup && <GroupDrop group={bloodGroup} />}
              <p>{t(verified ? 'group.locked' : certificates[0] ? 'group.look' : 'group.none')}</p>
            </div>
            {certificates[0] && (
              <ul className="rows">
                {certificates.map((paper) => (
                  <Certificate key={paper.id} paper={paper} open={!verified} />
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
      {verified && (
        <div className="cluster">
          <ActionButton variant="quiet" act={() => send('unverifyBloodGroup', { uid })}>
            {t('group.undo')}
          </ActionButton>
        </div>
      )}
    </Section>
  );
}
