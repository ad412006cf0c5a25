import type { WebhookView } from '@veersetu/contracts/calls/integrators';
import { Webhook } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { CheckField } from '../../forms/choice-field';
import { FormDialog } from '../../forms/form-dialog';
import { TextField } from '../../forms/text-field';
import { VERBATIM } from '../../forms/text-input';
import { formatTime } from '../../i18n/format';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { DataTable, type Column } from '../../ui/data-table';
import { EmptyState } from '../../ui/empty-state';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import styles from './integration.module.css';
import { ModeBadge } from './mode-badge';
import { SecretDialog, type MakerProps } from './secret-dialog';

function NewWebhookDialog({ partnerId, onMade, onClose }: MakerProps): ReactNode {
  const { t } = useTranslation('integration');
  const form = useForm({ defaultValues: { url: '', test: false } });
  return (
    <FormDialog
      title={t('webhooks.add')}
      submitLabel={t('webhooks.add')}
      form={form}
      onSubmit={async (values) =>
        onMade((await send('createWebhook', { partnerId, ...values })).secret)
      }
      onClose={onClose}
    >
      <TextField
        name="url"
        label={t('webhooks.url')}
        hint={t('webhooks.urlHint')}
        inputMode="url"
        autoComplete="off"
        {...VERBATIM}
      />
      <CheckField name="test" label={t('webhooks.test')} />
    </FormDialog>
  );
}

function LastDelivery({ lastDelivery }: Pick<WebhookView, 'lastDelivery'>): ReactNode {
  const { t } = useTranslation('integration');
  if (!lastDelivery) return t('webhooks.never');
  const { at, error } = lastDelivery;
  return (
    <>
      <Badge tone={error ? 'warning' : 'success'}>
        {t(error ? 'webhooks.failed' : 'webhooks.delivered')}
      </Badge>
      <p className="muted small">
        {formatTime(at)} <span lang="en">{error}</span>
      </p>
    </>
  );
}

export function Webhooks({ partnerId }: { partnerId: string }): ReactNode {
  const { t } = useTranslation('integration');
  const pager = usePager();
  const query = useCall('listWebhooks', { partnerId, ...pager.paging });
  const [adding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string>();
  const [removing, setRemoving] = useState<WebhookView>();

  const columns: Column<WebhookView>[] = [
    {
      heading: t('webhooks.url'),
      cell: ({ url }) => <span className={styles.verbatim}>{url}</span>,
    },
    { heading: t('mode'), cell: ({ test }) => <ModeBadge test={test} /> },
    { heading: t('webhooks.last'), cell: (webhook) => <LastDelivery {...webhook} /> },
    {
      heading: t('actions'),
      cell: (webhook) => (
        <Button variant="secondary" size="small" onClick={() => setRemoving(webhook)}>
          {t('webhooks.remove')}
        </Button>
      ),
    },
  ];

  return (
    <Section
      title={t('webhooks.title')}
      action={
        <Button size="small" icon={Webhook} onClick={() => setAdding(true)}>
          {t('webhooks.add')}
        </Button>
      }
    >
      <PagedList
        query={query}
        pager={pager}
        empty={<EmptyState title={t('webhooks.none')} text={t('webhooks.noneText')} />}
      >
        {(rows) => (
          <DataTable
            caption={t('webhooks.title')}
            columns={columns}
            rows={rows}
            rowKey={({ id }) => id}
          />
        )}
      </PagedList>
      {adding && (
        <NewWebhookDialog
          partnerId={partnerId}
          onMade={setSecret}
          onClose={() => setAdding(false)}
        />
      )}
      {secret && !adding && (
        <SecretDialog
          title={t('webhooks.made')}
          secret={secret}
          onClose={() => setSecret(undefined)}
        />
      )}
      {removing && (
        <ConfirmDialog
          title={t('webhooks.removeTitle')}
          confirmLabel={t('webhooks.remove')}
          onConfirm={() => send('removeWebhook', { partnerId, id: removing.id })}
          onClose={() => setRemoving(undefined)}
        >
          <p className={styles.verbatim}>{removing.url}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
