import { formatPhone } from '@veersetu/domain/input/phone';
import { DECISION_PATHS } from '@veersetu/domain/partners/applications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import type { Answer } from '../../api/call-types';
import { useCall } from '../../api/use-call';
import { useSite } from '../../api/use-site';
import { useAppSelector } from '../../app/store';
import { useParam } from '../../app/use-param';
import { formatDay, formatTime } from '../../i18n/format';
import { Facts } from '../../ui/facts';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Section } from '../../ui/section';
import { DecisionButtons } from './decision-buttons';
import { StatusBadge } from './status-badge';

interface Props {
  application: Answer<'getApplication'>;
}

function Particulars({ application }: Props): ReactNode {
  const { t } = useTranslation(['applications', 'common']);
  const { name, address, city, pinCode, state, phone, organization, campDate, account } =
    application;
  return (
    <Section title={name} action={<StatusBadge application={application} />}>
      <Facts
        items={[
          [t('facts.type'), organization && t(`types.${organization.type}`)],
          [t('facts.registration'), organization?.registration],
          [t('facts.registeredOn'), organization && formatDay(organization.registeredOn)],
          [t('facts.partner'), application.partnerName],
          [t('facts.campDate'), campDate && formatDay(campDate)],
          [t('facts.address'), `${address}, ${city} ${pinCode}, ${state}`],
          [
            t('facts.centre'),
            application.kind === 'camp' && (application.centre ?? t('decide.noCentre')),
          ],
          [t('common:fields.phone'), <a href={`tel:+91${phone}`}>{formatPhone(phone)}</a>],
          [t('common:fields.email'), organization?.email],
          [
            t('facts.account'),
            account &&
              (account.email ? `${account.userName} (${account.email})` : account.userName),
          ],
          [t('facts.sent'), formatTime(application.submittedAt)],
          [t('facts.decided'), application.decidedAt && formatTime(application.decidedAt)],
          [t('facts.reason'), application.reason],
        ]}
      />
    </Section>
  );
}

function Decision({ application }: Props): ReactNode {
  const { t } = useTranslation('applications');
  const { rid, kind, status } = application;
  const { email, chatUrl } = useSite() ?? {};
  const isOwn = useAppSelector((state) => state.session.uid) === application.applicant;
  const { pathname } = useLocation();
  if (!pathname.startsWith(DECISION_PATHS[kind]))
    return <Navigate to={DECISION_PATHS[kind] + rid} replace />;
  return (
    <Page
      eyebrow={t(`decide.${kind}.subtitle`)}
      title={t(`decide.${kind}.title`)}
      lead={t(`decide.${kind}.note`)}
    >
      <Particulars application={application} />
      {application.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {t(`warnings.${warning}`)}
        </Notice>
      ))}
      {status !== 'pending' && <Notice>{t('codes.ALREADY_DECIDED')}</Notice>}
      {status === 'pending' &&
        (isOwn ? (
          <Notice tone="warning">{t('codes.OWN_APPLICATION')}</Notice>
        ) : (
          <DecisionButtons kind={kind} rid={rid} />
        ))}
      {(email ?? chatUrl) && (
        <p className="cluster muted small">
          {t('decide.help')}
          {email && <a href={`mailto:${email}`}>{email}</a>}
          {chatUrl && <a href={chatUrl}>{t('decide.chat')}</a>}
        </p>
      )}
    </Page>
  );
}

/** All three approval screens. */
export default function DecisionPage(): ReactNode {
  return (
    <Loaded query={useCall('getApplication', { rid: useParam('rid') })} page>
      {(application) => <Decision application={application} />}
    </Loaded>
  );
}
