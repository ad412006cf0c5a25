import { after } from '@veersetu/domain/time/durations';
import { Droplet } from 'lucide-react';
import { useRef, useState, type ReactNode, type Ref } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { failureOf, isPassing, refusal } from '../../api/failure';
import { ask, send } from '../../api/send';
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
import { InReach } from '../../ui/in-reach';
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
      <ButtonLink to={pathTo('addNeed', { rid: earlier.activeRid })} variant="secondary">
        {t('add.title')}
      </ButtonLink>
      <Button variant="quiet" onClick={onClose}>
        {t('common:goBack')}
      </Button>
    </Dialog>
  );
}

/** The form as it is sent. A repeat sends the very same, and is answered with the first request. */
type Submission = Omit<RequestValues, 'howSoon'> & { idempotencyKey: string };

/** Answers the new request's rid, or the earlier request whose gap is still running. */
async function sendInFull(submission: Submission): Promise<string | Earlier> {
  const reply = await send('requestBlood', submission);
  if (reply.code === 'TOO_SOON') return reply;
  if (reply.code !== 'SUBMITTED') throw refusal(reply);
  return reply.rid;
}

async function sendShort(submission: Submission): Promise<string | Earlier> {
  try {
    return (await send('fileRequest', submission)).rid;
  } catch (error) {
    const { code, waitMs = 0 } = failureOf(error);
    const own = code === 'TOO_SOON' ? (await ask('listRequests', {})).items : [];
    const last = own.find(({ circleId }) => !circleId);
    if (!last) throw error;
    return { activeRid: last.rid, allowedFrom: after(new Date(), waitMs).toISOString() };
  }
}

interface Props {
  short?: boolean;
  form: UseFormReturn<RequestValues>;
  ref?: Ref<HTMLFormElement>;
  /** Lets a visitor fill the form in. Called when it is ready and only an account is missing. */
  onNeedsAccount?: () => void;
}

export function NewRequestForm({ short, form, ref, onNeedsAccount }: Props): ReactNode {
  const { t } = useTranslation('request');
  const navigate = useNavigate();
  const popup = usePopup();
  const signedIn = useSignedIn();
  const draft = useDraft('request', form, onNeedsAccount && 'visitor');
  const [earlier, setEarlier] = useState<Earlier>();

  const unanswered = useRef<{ typed: string; submission: Submission }>(undefined);

  async function sendOnce(values: RequestValues): Promise<string | Earlier> {
    const typed = JSON.stringify(values);
    const first = unanswered.current?.typed === typed ? unanswered.current.submission : undefined;
    const submission = first
      ? { ...first, hosBTF: values.hosBTF }
      : { ...withDeadline(values), idempotencyKey: new Date().toISOString() };
    unanswered.current = undefined;
    try {
      return await (short ? sendShort : sendInFull)(submission);
    } catch (error) {
      if (isPassing(failureOf(error))) unanswered.current = { typed, submission };
      throw error;
    }
  }

  async function submit(values: RequestValues): Promise<void> {
    if (onNeedsAccount && !storedSession()) {
      onNeedsAccount();
      return;
    }
    const sent = await sendOnce(values);
    if (typeof sent !== 'string') {
      setEarlier(sent);
      return;
    }
    draft.drop();
    popup({ tone: 'success', title: t('sent.title'), text: t('sent.text') });
    await navigate(pathTo('request', { rid: sent }), { replace: true });
  }

  return (
    <Form form={form} ref={ref} onSubmit={submit}>
      <DraftNotice draft={draft} />
      <PatientSection short={short}>{signedIn && <ImThePatient />}</PatientSection>
      <BloodSection />
      <HospitalSection short={short} />
      <p className="muted">{t('form.privacy')}</p>
      <InReach>
        <SubmitButton size="large" icon={Droplet} overlay={t('form.sending')}>
          {t(signedIn ? 'form.submit' : 'emergency.continue')}
        </SubmitButton>
      </InReach>
      {earlier && <TooSoon earlier={earlier} onClose={() => setEarlier(undefined)} />}
    </Form>
  );
}
