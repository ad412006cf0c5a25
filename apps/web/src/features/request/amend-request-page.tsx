import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router-dom';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { useParam } from '../../app/use-param';
import { DraftNotice } from '../../drafts/draft-notice';
import { useDraft } from '../../drafts/use-draft';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { formatTime } from '../../i18n/format';
import { usePopup } from '../../popups/use-popup';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { maxUnitsOf } from './need-fields';
import { BloodSection, HospitalSection, PatientSection } from './request-sections';
import { valuesOf, withDeadline, type RequestValues } from './request-values';

function Amend({ request }: { request: RequestView }): ReactNode {
  const { t } = useTranslation(['request', 'common']);
  const navigate = useNavigate();
  const popup = usePopup();
  const { rid } = request;
  const live = pathTo('request', { rid });
  const [before] = useState(valuesOf(request));
  const form = useForm({ defaultValues: before });
  const draft = useDraft(`amend:${rid}`, form);

  async function submit(values: RequestValues): Promise<void> {
    // Only what was changed, so that a change made meanwhile by someone else stands.
    const changes = Object.entries(withDeadline(values)).filter(
      ([name, value]) => value !== null && value !== before[name as keyof RequestValues],
    );
    await send('amendRequest', { ...Object.fromEntries(changes), rid });
    draft.drop();
    popup({ tone: 'success', title: t('common:done'), text: t('amend.done') });
    await navigate(live);
  }

  return (
    <Page
      title={t('amend.title')}
      lead={t('amend.lead')}
      back={{ to: live, label: t('backToRequest') }}
    >
      <Form form={form} onSubmit={submit}>
        <DraftNotice draft={draft} />
        {request.pledged > 0 && <Notice tone="warning">{t('amend.releases')}</Notice>}
        <p className="muted">{t('amend.wholeCase')}</p>
        <BloodSection deadline={formatTime(request.neededBy)} maxUnits={maxUnitsOf(request)} />
        <HospitalSection amending />
        <PatientSection />
        <SubmitButton size="large">{t('amend.submit')}</SubmitButton>
      </Form>
    </Page>
  );
}

export default function AmendRequestPage(): ReactNode {
  return (
    <Loaded query={useCall('getRequest', { rid: useParam('rid') })} page>
      {(request) =>
        request.status === 'open' ? (
          <Amend request={request} />
        ) : (
          <Navigate to={pathTo('request', { rid: request.rid })} replace />
        )
      }
    </Loaded>
  );
}
