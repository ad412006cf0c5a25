import type { PartnerView } from '@veersetu/contracts/calls/partners';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { ChoiceField } from '../../forms/choice-field';
import { FormDialog } from '../../forms/form-dialog';
import { TextField } from '../../forms/text-field';
import { useSettled } from '../../forms/use-settled';
import { ActionButton } from '../../ui/action-button';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { ConfirmedButton } from '../../ui/confirmed-button';
import { EmptyState } from '../../ui/empty-state';
import { Loaded } from '../../ui/loaded';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { AddCentreDialog } from './add-centre-dialog';
import { MemberCalls } from './member-calls';
import { toMember } from './tabs';

/** Few enough to leave the dialog's buttons in sight. */
const MAX_CHOICES = 3;

interface Props {
  partner: PartnerView;
}

function LinkDialog({ partner, onClose }: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('console');
  const { partnerId, pinCode } = partner;
  const form = useForm({ defaultValues: { q: '', centreId: '' } });
  const q = useSettled(useWatch({ control: form.control, name: 'q' }));
  const [adding, setAdding] = useState(false);
  const centres = useCall(
    'suggestHospitals',
    { q, pinCode, centresOnly: true },
    { lasting: true, keepPrevious: true },
  );
  if (adding) return <AddCentreDialog partner={partner} onClose={onClose} />;
  return (
    <FormDialog
      title={t('partners.link')}
      submitLabel={t('partners.link')}
      form={form}
      onSubmit={({ centreId }) => send('linkPartner', { partnerId, centreId })}
      onClose={onClose}
    >
      <p>{t('partners.linkText', { name: partner.name })}</p>
      <TextField
        name="q"
        label={t('partners.search')}
        type="search"
        optional
        onInput={() => form.setValue('centreId', '')}
      />
      <Loaded query={centres}>
        {({ items }) => (
          <ChoiceField
            name="centreId"
            label={t('partners.centre')}
            hint={items.length === 0 ? t('noMatch') : undefined}
            options={items.slice(0, MAX_CHOICES).map(({ id, name, city, pinCode }) => ({
              value: id,
              label: name,
              hint: [city, pinCode].join(' '),
            }))}
          />
        )}
      </Loaded>
      <Button variant="quiet" size="small" onClick={() => setAdding(true)}>
        {t('partners.notListed')}
      </Button>
    </FormDialog>
  );
}

function Partner({ partner }: Props): ReactNode {
  const { t } = useTranslation('console');
  const [linking, setLinking] = useState(false);
  const { partnerId, name, active, centreId, centreName } = partner;
  return (
    <li className="card stack-sm">
      <div className="cluster spread">
        <h3 className="subheading">{name}</h3>
        <Badge tone={active ? 'success' : 'danger'}>{t(active ? 'active' : 'suspended')}</Badge>
      </div>
      <p className="cluster small">
        <span className="muted">
          {partner.city} {partner.pinCode}
        </span>
        <Link to={pathTo('decideOrganization', { rid: partnerId })}>
          {t('partners.application')}
        </Link>
        <Link to={toMember(partner.owner)}>{t('seeMember')}</Link>
      </p>
      <p>
        {centreId
          ? t('partners.linked', { centre: centreName ?? centreId })
          : t('partners.unlinked')}
      </p>
      <div className="cluster">
        {centreId ? (
          <ActionButton act={() => send('linkPartner', { partnerId, centreId: null })}>
            {t('partners.unlink')}
          </ActionButton>
        ) : (
          <Button variant="secondary" size="small" onClick={() => setLinking(true)}>
            {t('partners.link')}
          </Button>
        )}
        {active && <MemberCalls partnerId={partnerId} />}
        {active ? (
          <ConfirmedButton
            variant="quiet"
            label={t('suspend')}
            question={t('suspendQuestion', { name })}
            text={t('partners.suspendText')}
            onConfirm={() => send('suspendPartner', { partnerId })}
          />
        ) : (
          <ActionButton act={() => send('restorePartner', { partnerId })}>
            {t('restore')}
          </ActionButton>
        )}
      </div>
      {linking && <LinkDialog partner={partner} onClose={() => setLinking(false)} />}
    </li>
  );
}

export function Partners(): ReactNode {
  const { t } = useTranslation('console');
  const pager = usePager();
  const partners = useCall('listPartners', pager.paging);
  return (
    <Section plain title={t('tabs.partners')}>
      <PagedList query={partners} pager={pager} empty={<EmptyState title={t('partners.none')} />}>
        {(items) => (
          <ul className="stack">
            {items.map((partner) => (
              <Partner key={partner.partnerId} partner={partner} />
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
