import type { MessageView } from '@veersetu/contracts/calls/messages';
import { formatPhone } from '@veersetu/domain/input/phone';
import { MESSAGE_STATUSES, type MessageStatus } from '@veersetu/domain/messages/messages';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { formatTime } from '../../i18n/format';
import { Badge } from '../../ui/badge';
import { EmptyState } from '../../ui/empty-state';
import { PagedList } from '../../ui/paged-list';
import { Section } from '../../ui/section';
import { ActionButton } from '../../ui/action-button';
import { Filter } from '../../ui/filter';
import { LIVE, toMember } from './tabs';
import { useFiltered } from '../../ui/use-listing';

function Message({ message }: { message: MessageView }): ReactNode {
  const { t } = useTranslation('console');
  const { id, name, email, phone, text, issue, sender } = message;
  return (
    <li className="card stack-sm">
      <div className="cluster spread">
        <h3 className="subheading">{name}</h3>
        <Badge tone={issue ? 'warning' : 'neutral'}>
          {issue ? t(`messages.categories.${issue.category}`) : t('messages.contact')}
        </Badge>
      </div>
      <p className="cluster small">
        <span className="muted">{formatTime(message.receivedAt)}</span>
        {email && <a href={`mailto:${email}`}>{email}</a>}
        {phone && <a href={`tel:+91${phone}`}>{formatPhone(phone)}</a>}
        {sender && <Link to={toMember(sender)}>{t('seeMember')}</Link>}
      </p>
      {issue && (
        <p>
          <strong>{issue.organization}</strong>, {issue.address}, {issue.city} {issue.pinCode},{' '}
          {issue.state}
        </p>
      )}
      <p className="paragraphs">{text ?? t('messages.callBack')}</p>
      <div className="cluster">
        {MESSAGE_STATUSES.filter((status) => status !== message.status).map((status) => (
          <ActionButton key={status} act={() => send('setMessageStatus', { id, status })}>
            {t(`messages.mark.${status}`)}
          </ActionButton>
        ))}
      </div>
    </li>
  );
}

export function Messages(): ReactNode {
  const { t } = useTranslation('console');
  const [status, setStatus, pager] = useFiltered<MessageStatus>('new');
  const messages = useCall('listMessages', { status, ...pager.paging }, LIVE);
  return (
    <Section
      plain
      title={t('messages.title')}
      action={
        <Filter
          values={MESSAGE_STATUSES}
          current={status}
          labelOf={(value) => t(`messages.${value}`)}
          onChange={setStatus}
        />
      }
    >
      <PagedList query={messages} pager={pager} empty={<EmptyState title={t('messages.none')} />}>
        {(items) => (
          <ul className="stack">
            {items.map((message) => (
              <Message key={message.id} message={message} />
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
