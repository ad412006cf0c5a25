import type { ApiKeyView } from '@veersetu/contracts/calls/integrators';
import { API_KEY_QUOTA } from '@veersetu/domain/partners/api-limits';
import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { CheckField } from '../../forms/choice-field';
import { FormDialog } from '../../forms/form-dialog';
import { TextField } from '../../forms/text-field';
import { formatNumber } from '../../i18n/format';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { DataTable, type Column } from '../../ui/data-table';
import { EmptyState } from '../../ui/empty-state';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { ModeBadge } from './mode-badge';
import { SecretDialog, type MakerProps } from './secret-dialog';

function NewKeyDialog({ partnerId, onMade, onClose }: MakerProps): ReactNode {
  const { t } = useTranslation('integration');
  const form = useForm({
    defaultValues: { label: '', quota: String(API_KEY_QUOTA.default), test: true },
  });
  return (
    <FormDialog
      title={t('keys.add')}
      submitLabel={t('keys.add')}
      form={form}
      onSubmit={async (values) =>
        onMade((await send('createApiKey', { partnerId, ...values })).key)
      }
      onClose={onClose}
    >
      <TextField
        name="label"
        label={t('keys.label')}
        hint={t('keys.labelHint')}
        autoComplete="off"
      />
      <TextField name="quota" label={t('keys.quota')} inputMode="numeric" autoComplete="off" />
      <CheckField name="test" label={t('keys.test')} hint={t('keys.testHint')} />
    </FormDialog>
  );
}

export function ApiKeys({ partnerId }: { partnerId: string }): ReactNode {
  const { t } = useTranslation('integration');
  const pager = usePager();
  const query = useCall('listApiKeys', { partnerId, ...pager.paging });
  const [adding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string>();
  const [revoking, setRevoking] = useState<ApiKeyView>();

  const columns: Column<ApiKeyView>[] = [
    { heading: t('keys.label'), cell: ({ label }) => label },
    { heading: t('keys.key'), cell: ({ endsWith }) => `…${endsWith}` },
    { heading: t('mode'), cell: ({ test }) => <ModeBadge test={test} /> },
    { heading: t('keys.quota'), cell: ({ quota }) => formatNumber(quota) },
    {
      heading: t('actions'),
      cell: (key) => (
        <Button variant="secondary" size="small" onClick={() => setRevoking(key)}>
          {t('keys.revoke')}
        </Button>
      ),
    },
  ];

  return (
    <Section
      title={t('keys.title')}
      action={
        <Button size="small" icon={KeyRound} onClick={() => setAdding(true)}>
          {t('keys.add')}
        </Button>
      }
    >
      <PagedList
        query={query}
        pager={pager}
        empty={<EmptyState title={t('keys.none')} text={t('keys.noneText')} />}
      >
        {(keys) => (
          <DataTable
            caption={t('keys.title')}
            columns={columns}
            rows={keys}
            rowKey={({ id }) => id}
          />
        )}
      </PagedList>
      {adding && (
        <NewKeyDialog partnerId={partnerId} onMade={setSecret} onClose={() => setAdding(false)} />
      )}
      {secret && !adding && (
        <SecretDialog title={t('keys.made')} secret={secret} onClose={() => setSecret(undefined)} />
      )}
      {revoking && (
        <ConfirmDialog
          title={t('keys.revokeTitle', { name: revoking.label })}
          confirmLabel={t('keys.revoke')}
          onConfirm={() => send('revokeApiKey', { partnerId, id: revoking.id })}
          onClose={() => setRevoking(undefined)}
        >
          <p>{t('keys.revokeText')}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
