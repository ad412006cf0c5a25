import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import type { ApplicationKind, Decision } from '@veersetu/domain/partners/applications';
import { Check, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../forms/form-dialog';
import { TextAreaField } from '../../forms/text-field';
import { useDone } from '../../popups/use-done';
import { usePopup } from '../../popups/use-popup';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { LoadingOverlay } from '../../ui/loading';

const CALLS = {
  organization: { approved: 'approveOrganization', rejected: 'rejectOrganization' },
  camp: { approved: 'approveCamp', rejected: 'rejectCamp' },
  volunteer: { approved: 'approveVolunteer', rejected: 'rejectVolunteer' },
} as const;

export function DecisionButtons({ kind, rid }: { kind: ApplicationKind; rid: string }): ReactNode {
  const { t } = useTranslation('applications');
  const [done, popup] = [useDone(), usePopup()];
  const [rejecting, setRejecting] = useState(false);
  const form = useForm<{ reason?: string }>();

  async function decide(decision: Decision, more?: { reason?: string }): Promise<void> {
    const { code } = await (decision === 'approved'
      ? send(CALLS[kind].approved, { rid })
      : send(CALLS[kind].rejected, { rid, ...more }));
    if (code === 'APPROVED' || code === 'REJECTED') done(t(`decide.${kind}.${decision}`));
    else popup({ tone: 'warning', title: t('decide.sorry'), text: t(`codes.${code}`) });
  }
  const approve = useAction(() => decide('approved'));

  return (
    <>
      <FailureNotice failure={approve.failure} />
      <div className="actions actions-fill">
        <Button variant="secondary" size="large" icon={X} onClick={() => setRejecting(true)}>
          {t('decide.reject')}
        </Button>
        <Button
          variant="positive"
          size="large"
          icon={Check}
          busy={approve.busy}
          onClick={() => approve.run()}
        >
          {t('decide.approve')}
        </Button>
      </div>
      {approve.busy && <LoadingOverlay />}
      {rejecting && (
        <FormDialog
          title={t('decide.rejectTitle')}
          submitLabel={t('decide.reject')}
          form={form}
          onSubmit={(values) => decide('rejected', values)}
          onClose={() => setRejecting(false)}
        >
          <TextAreaField
            name="reason"
            optional
            label={t('facts.reason')}
            hint={t('decide.reasonHint')}
            maxLength={MAX_LENGTH.note}
          />
        </FormDialog>
      )}
    </>
  );
}
