import type { DeadEvent, FailedMail } from '@veersetu/contracts/calls/console-system';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { formatList, formatTime } from '../../i18n/format';
import { ButtonLink } from '../../ui/button';
import { ConfirmedButton } from '../../ui/confirmed-button';
import { EmptyState } from '../../ui/empty-state';
import { Notice } from '../../ui/notice';
import { PagedList, usePager } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { ActionButton } from '../../ui/action-button';
import styles from './console.module.css';
import { LIVE, toMember } from './tabs';

interface Props {
  name: string;
  at: string;
  error: string | null;
  retry: () => Promise<unknown>;
  children: ReactNode;
}

function Failure({ name, at, error, retry, children }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <li className="stack-sm">
      <p className="cluster spread">
        <strong className={styles.code}>{name}</strong>
        <span className="muted small">{formatTime(at)}</span>
      </p>
      <p className={styles.code} lang="en">
        {error}
      </p>
      <div className="cluster">
        <ActionButton icon={RefreshCw} act={retry}>
          {t('tryAgain')}
        </ActionButton>
        {children}
      </div>
    </li>
  );
}

function Mail({ id, kind, uid, createdAt, error }: FailedMail): ReactNode {
  const { t } = useTranslation('console');
  return (
    <Failure name={kind} at={createdAt} error={error} retry={() => send('retryMail', { id })}>
      {uid && (
        <ButtonLink to={toMember(uid)} variant="quiet" size="small">
          {t('seeMember')}
        </ButtonLink>
      )}
    </Failure>
  );
}

function Event({ id, service, type, isWork, receivedAt, error }: DeadEvent): ReactNode {
  const { t } = useTranslation('console');
  const ending = isWork ? 'dismiss' : 'discard';
  return (
    <Failure
      name={`${type ?? '?'} → ${service}`}
      at={receivedAt}
      error={error}
      retry={() => send('retryDeadEvent', { service, id })}
    >
      <ConfirmedButton
        variant="quiet"
        label={t(`failures.${ending}`)}
        question={t(`failures.${ending}Question`)}
        text={t(`failures.${ending}Text`)}
        onConfirm={() => send('discardDeadEvent', { service, id })}
      />
    </Failure>
  );
}

export function Failures(): ReactNode {
  const { t } = useTranslation('console');
  const [mailPager, eventPager] = [usePager(), usePager()];
  const mails = useCall('listFailedMails', mailPager.paging, LIVE);
  const events = useCall('listDeadEvents', eventPager.paging, LIVE);
  const unreachable = events.data?.unreachable ?? [];
  return (
    <>
      <Section title={t('failures.mails')}>
        <p className="muted">{t('failures.mailsText')}</p>
        <PagedList
          query={mails}
          pager={mailPager}
          empty={<EmptyState title={t('failures.noMails')} />}
        >
          {(items) => (
            <ul className="rows">
              {items.map((mail) => (
                <Mail key={mail.id} {...mail} />
              ))}
            </ul>
          )}
        </PagedList>
      </Section>
      <Section title={t('failures.events')}>
        <p className="muted">{t('failures.eventsText')}</p>
        {unreachable.length > 0 && (
          <Notice tone="warning">
            {t('failures.unreachable', { services: formatList(unreachable) })}
          </Notice>
        )}
        <PagedList
          query={events}
          pager={eventPager}
          empty={<EmptyState title={t('failures.noEvents')} />}
        >
          {(items) => (
            <ul className="rows">
              {items.map((event) => (
                <Event key={event.service + event.id} {...event} />
              ))}
            </ul>
          )}
        </PagedList>
      </Section>
    </>
  );
}
