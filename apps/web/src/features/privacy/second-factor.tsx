import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Answer } from '../../api/call-types';
import { ask, send } from '../../api/send';
import { FormDialog } from '../../forms/form-dialog';
import { TotpField } from '../../forms/totp-field';
import { useAccess, usePrivacy } from '../../session/use-session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Section } from '../../ui/section';
import { ProofDialog } from './proof-dialog';

const QR_SIZE = 200;

interface CodeProps {
  call: 'confirmSecondFactor' | 'removeSecondFactor';
  label: string;
  onClose: () => void;
  children?: ReactNode;
}

function CodeDialog({ call, label, onClose, children }: CodeProps): ReactNode {
  const form = useForm<{ totp: string }>();
  const changed = [usePrivacy(), useAccess()];

  async function submit(values: { totp: string }): Promise<void> {
    await send(call, values);
    for (const { retry } of changed) retry();
  }

  return (
    <FormDialog title={label} submitLabel={label} form={form} onSubmit={submit} onClose={onClose}>
      {children}
      <TotpField />
    </FormDialog>
  );
}

export function SecondFactor({
  on,
  hasPassword,
}: {
  on: boolean;
  hasPassword: boolean;
}): ReactNode {
  const { t } = useTranslation('privacy');
  const [asking, setAsking] = useState<'proof' | 'removal'>();
  const [begun, setBegun] = useState<Answer<'beginSecondFactor'>>();
  const close = (): void => setAsking(undefined);

  return (
    <Section
      title={t('factor.title')}
      action={<Badge tone={on ? 'success' : 'warning'}>{t(on ? 'factor.on' : 'factor.off')}</Badge>}
    >
      <p>{t('factor.text')}</p>
      <div className="cluster">
        <Button variant="secondary" onClick={() => setAsking(on ? 'removal' : 'proof')}>
          {t(on ? 'factor.turnOff' : 'factor.setUp')}
        </Button>
      </div>
      {asking === 'proof' && (
        <ProofDialog
          title={t('factor.setUp')}
          submitLabel={t('factor.next')}
          hasPassword={hasPassword}
          onProof={(proof) => ask('beginSecondFactor', proof).then(setBegun)}
          onClose={close}
        />
      )}
      {asking === 'removal' && (
        <CodeDialog call="removeSecondFactor" label={t('factor.turnOff')} onClose={close} />
      )}
      {begun && !asking && (
        <CodeDialog
          call="confirmSecondFactor"
          label={t('factor.turnOn')}
          onClose={() => setBegun(undefined)}
        >
          <p>{t('factor.scan')}</p>
          <img src={begun.qrCode} alt={t('factor.qrCode')} width={QR_SIZE} height={QR_SIZE} />
          <code>{begun.secret.replace(/.{4}(?=.)/g, '$& ')}</code>
        </CodeDialog>
      )}
    </Section>
  );
}
