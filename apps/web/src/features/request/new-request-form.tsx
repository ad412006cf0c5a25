import { Droplet } from 'lucide-react';
import { useState, type ReactNode, type Ref } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { refusal } from '../../api/failure';
import { send } from '../../api/send';
import { pathTo } from '../../app/path-to';
import { DraftNotice } from '../../drafts/draft-notice';
import { useDraft } from '../../drafts/use-draft';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { formatTime } from '../../i18n/format';
import { usePopup } from '../../popups/use-popup';
import { storedSession } from '../../session/session-storage';
import { useSignedIn } from '../../session/use-session';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { ImThePatient } from './im-the-patient';
import { BloodSection, HospitalSection, PatientSection } from './request-sections';
import { withDeadline, type RequestValues } from './request-values';

interface Earlier {
  activeRid: string;
  allowedFrom: string;
}

function TooSoon({ earlier, onClose }: { earlier: Earlier; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['request', 'common']);
  return (
    <Dialog tone="warning" title={t('tooSoon.title')} onClose={onClose}>
      <p>{t('tooSoon.text', { time: formatTime(earlier.allowedFrom) })}</p>
      <p>{t('tooSoon.instead')}</p>
      <ButtonLink to={pathTo('request', { rid: earlier.activeRid })}>
        {t('tooSoon.open')}
      </ButtonLink>
      <Button variant="secondary" onClick={onClose}>
        {t('common:goBack')}
      </Button>
    </Dialog>
  );
}

interface Props {
  form: UseFormReturn<RequestValues>;
  ref?: Ref<HTMLFormElement>;
  /** Lets a visitor fill the form in. Called when it is ready and only an account is missing. */
  onNeedsAccount?: () => void;
}

export function NewRequestForm({ form, ref, onNeedsAccount }: Props): ReactNode {
  const { t } = useTranslation('request');
  const navigate = useNavigate();
  const popup = usePopup();
  const signedIn = useSignedIn();
  const draft = useDraft('request', form, onNeedsAccount && 'visitor');
  const [earlier, setEarlier] = useState<Earlier>();

  async function submit(values: RequestValues): Promise<void> {
    if (onNeedsAccount && !storedSession()) {
      onNeedsAccount();
      return;
    }
    const reply = await send('requestBlood', withDeadline(values));
    if (reply.code === 'TOO_SOON') {
      setEarlier(reply);
      return;
    }
    if (reply.code !== 'SUBMITTED') throw refusal(reply);
    draft.drop();
    popup({ tone: 'success', title: t('sent.title'), text: t('sent.text') });
    await navigate(pathTo('request', { rid: reply.rid }), { replace: true });
  }

  return (
    <Form form={form} ref={ref} onSubmit={submit}>
      <DraftNotice draft={draft} />
      <PatientSection>{signedIn && <ImThePatient />}</PatientSection>
      <BloodSection />
      <HospitalSection />
      <p className="muted">{t('form.privacy')}</p>
      <SubmitButton size="large" icon={Droplet} overlay={t('form.sending')}>
        {t(signedIn ? 'form.submit' : 'emergency.continue')}
      </SubmitButton>
      {earlier && <TooSoon earlier={earlier} onClose={() => setEarlier(undefined)} />}
    </Form>
  );
}
