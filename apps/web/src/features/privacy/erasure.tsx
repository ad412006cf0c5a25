import type { Proof } from '@veersetu/contracts/calls/privacy';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '../../api/send';
import { PATHS } from '../../app/paths';
import { leave } from '../../session/session';
import { useAccount } from '../../session/use-session';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { ProofDialog } from './proof-dialog';

async function erase(proof: Proof): Promise<void> {
  await ask('eraseMe', proof);
  await leave(`${PATHS.privacy}?erased`);
}

export function Erasure({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const { t } = useTranslation('privacy');
  const account = useAccount().data;
  const [asking, setAsking] = useState(false);
  return (
    <Section title={t('erase.title')}>
      <p>{t('erase.text')}</p>
      <div className="cluster">
        <Button variant="secondary" icon={Trash2} onClick={() => setAsking(true)}>
          {t('erase.action')}
        </Button>
      </div>
      {asking && (
        <ProofDialog
          title={t('erase.action')}
          submitLabel={t('erase.confirm')}
          hasPassword={hasPassword}
          onProof={erase}
          onClose={() => setAsking(false)}
        >
          <Notice tone="warning">{t('erase.warning')}</Notice>
          {account?.role === 'ADMIN' && <p>{t('erase.administrator')}</p>}
          {account?.suspended && <p>{t('erase.suspended')}</p>}
        </ProofDialog>
      )}
    </Section>
  );
}
