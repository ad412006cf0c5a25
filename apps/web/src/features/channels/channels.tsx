import type { ChannelsView } from '@veersetu/contracts/calls/channels';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { CheckField } from '../../forms/choice-field';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { usePopup } from '../../popups/use-popup';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/section';
import { PushDevices } from './push-devices';

type Choices = Pick<ChannelsView, 'mail' | 'sms' | 'whatsapp'>;

function ChoicesForm({ channels }: { channels: ChannelsView }): ReactNode {
  const { mail, sms, whatsapp, smsVia, whatsappOffered, hasEmail, phoneProved } = channels;
  const { t } = useTranslation(['channels', 'common']);
  const popup = usePopup();
  const form = useForm<Choices>({ values: { mail, sms, whatsapp } });

  async function submit(choices: Choices): Promise<void> {
    await send('updateChannels', choices);
    popup({ tone: 'success', title: t('common:done'), text: t('saved') });
  }

  return (
    <Form form={form} onSubmit={submit}>
      <fieldset className="field">
        <legend className="field-label">{t('messages')}</legend>
        {whatsappOffered && phoneProved && (
          <CheckField name="whatsapp" label={t('whatsapp')} hint={t('whatsappHint')} />
        )}
        {smsVia && (
          <CheckField
            name="sms"
            label={t(smsVia)}
            hint={t(phoneProved ? 'provedHint' : 'phoneHint')}
          />
        )}
        {hasEmail && <CheckField name="mail" label={t('mail')} />}
      </fieldset>
      {whatsappOffered && !phoneProved && (
        <p className="small">
          <Link to={pathTo('profile')}>{t('proveNumber')}</Link>
        </p>
      )}
      <SubmitButton variant="dark">{t('save')}</SubmitButton>
    </Form>
  );
}

export function Channels(): ReactNode {
  const { t } = useTranslation('channels');
  return (
    <Section title={t('title')}>
      <Loaded query={useCall('getChannels', {})}>
        {(channels) => (
          <>
            <PushDevices channels={channels} />
            {/* With mail as the only way, there is nothing to choose. */}
            {channels.smsVia !== null ||
            channels.whatsappOffered ||
            channels.pushDevices.length > 0 ? (
              <ChoicesForm channels={channels} />
            ) : (
              <p>{t('mailOnly')}</p>
            )}
            {(channels.smsVia ?? channels.whatsappOffered) && (
              <p className="muted small">{t('order')}</p>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
