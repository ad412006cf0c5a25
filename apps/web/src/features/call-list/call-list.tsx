import type { CallListEntry } from '@veersetu/contracts/calls/call-list';
import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { CALL_LIST_HELD_FOR, MEMBER_NUMBERS_A_DAY } from '@veersetu/domain/helplines/call-list';
import { formatPhone } from '@veersetu/domain/input/phone';
import { Phone } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '../../api/send';
import { useCall } from '../../api/use-call';
import { formatDay, formatTime, groupNeeded, groupSign } from '../../i18n/format';
import { Badge } from '../../ui/badge';
import { Button, ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { WhatsAppLink } from '../../ui/whatsapp-link';
import styles from './call-list.module.css';
import { CallsMade } from './calls-made';
import { OutcomeButtons } from './outcome-buttons';

interface Props {
  /** The organization in whose name the volunteer rings. */
  partnerName: string;
  request: RequestView;
}

function Entry({ partnerName, request, entry }: Props & { entry: CallListEntry }): ReactNode {
  const { t } = useTranslation(['call-list', 'common']);
  // The outcomes wait for a tap on this row, so that a double tap cannot answer for the next person.
  const [isRung, setRung] = useState(false);
  const { name, phone, bloodGroup, km, lastDonation, source, triedBefore } = entry;
  const message = t('messages.ask', {
    name,
    partnerName,
    group: groupNeeded(request),
    hospital: request.hospitalName,
    time: formatTime(request.neededBy),
  });
  const facts = [
    formatPhone(phone),
    km !== null && t('common:km', { km: Math.max(1, Math.round(km)) }),
    lastDonation && t('lastGave', { day: formatDay(lastDonation) }),
  ];
  return (
    <li className="stack-sm">
      <div className={styles.row}>
        <div>
          <p className="cluster tags">
            <strong>{name}</strong>
            <Badge tone="danger">{groupSign(bloodGroup)}</Badge>
            {source === 'member' && <Badge tone="success">{t('member')}</Badge>}
            {entry.mayBeResting && <Badge tone="warning">{t('mayBeResting')}</Badge>}
            {triedBefore && <Badge tone="neutral">{t('triedBefore')}</Badge>}
          </p>
          <p className="muted small">
            {facts.filter(Boolean).join(' · ')}{' '}
            {!isRung && (
              <button type="button" className="link" onClick={() => setRung(true)}>
                {t('record')}
              </button>
            )}
          </p>
        </div>
        <div className={styles.pairs}>
          <WhatsAppLink phone={phone} message={message} onClick={() => setRung(true)}>
            WhatsApp
          </WhatsAppLink>
          <ButtonLink
            to={`tel:+91${phone}`}
            variant="positive"
            icon={Phone}
            aria-label={t('callName', { name })}
            onClick={() => setRung(true)}
          >
            {t('call')}
          </ButtonLink>
        </div>
      </div>
      {isRung && <OutcomeButtons request={request} person={entry} onDone={() => setRung(false)} />}
    </li>
  );
}

/** While it is shown, its people are kept from colleagues. */
function Ringing(props: Props): ReactNode {
  const { t } = useTranslation('call-list');
  const { rid } = props.request;
  const query = useCall('getCallList', { rid }, { everyMs: CALL_LIST_HELD_FOR / 5 });
  // If this fails, the list frees itself in a while.
  useEffect(() => () => void ask('releaseCallList', { rid }).catch(() => undefined), [rid]);

  return (
    <Loaded query={query}>
      {({ items, withColleagues, memberLimitReached }) => (
        <>
          {items.length === 0 && (
            <Notice>{t(withColleagues > 0 ? 'withColleagues' : 'nobody')}</Notice>
          )}
          {memberLimitReached && (
            <Notice tone="warning">{t('memberLimit', { limit: MEMBER_NUMBERS_A_DAY })}</Notice>
          )}
          <ul className="rows" aria-label={t('next')}>
            {items.map((entry) => (
              <Entry key={entry.id} entry={entry} {...props} />
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}

/** Whom to ring for a case, and who has been rung. */
export function CallList(props: Props): ReactNode {
  const { t } = useTranslation('call-list');
  const [isRinging, setRinging] = useState(false);
  const { status, state } = props.request;
  return (
    <>
      <CallsMade {...props} />
      {status === 'open' && (
        <Section title={t('title')}>
          {state === 'covered' && <Notice tone="success">{t('covered')}</Notice>}
          <div className="actions">
            <Button
              variant={isRinging ? 'quiet' : 'dark'}
              icon={Phone}
              onClick={() => setRinging(!isRinging)}
            >
              {t(isRinging ? 'stop' : 'start')}
            </Button>
          </div>
          {isRinging ? <Ringing {...props} /> : <p className="muted small">{t('lead')}</p>}
        </Section>
      )}
    </>
  );
}
