import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { useParam } from '../../app/use-param';
import { Form } from '../../forms/form';
import { FormSection } from '../../forms/form-section';
import { SubmitButton } from '../../forms/submit-button';
import { usePopup } from '../../popups/use-popup';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { maxUnitsOf, NeedFields, type NeedValues } from './need-fields';
import { withDeadline } from './request-values';

export default function AddNeedPage(): ReactNode {
  const { t } = useTranslation('request');
  const rid = useParam('rid');
  const navigate = useNavigate();
  const popup = usePopup();
  const form = useForm<NeedValues>();

  async function submit(values: NeedValues): Promise<void> {
    const added = await send('addNeed', {
      ...withDeadline(values),
      anyGroup: values.anyGroup ?? false,
      rid,
    });
    popup({ tone: 'success', title: t('sent.title'), text: t('sent.text') });
    await navigate(pathTo('request', { rid: added.rid }));
  }

  return (
    <Loaded query={useCall('getRequest', { rid })} page>
      {(request) => (
        <Page
          title={t('add.title')}
          lead={t('add.lead', { name: request.patientName, hospital: request.hospitalName })}
          back={{ to: pathTo('request', { rid }), label: t('backToRequest') }}
        >
          <Form form={form} onSubmit={submit}>
            <FormSection title={t('form.blood')}>
              <NeedFields maxUnits={maxUnitsOf(request)} />
            </FormSection>
            <SubmitButton size="large">{t('form.submit')}</SubmitButton>
          </Form>
        </Page>
      )}
    </Loaded>
  );
}
