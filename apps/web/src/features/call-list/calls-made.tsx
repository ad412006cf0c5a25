import type { CallView } from '@veersetu/contracts/calls/call-list';
import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { TIMINGS } from '../../app/timings';
import { formatTime } from '../../i18n/format';
import { Badge } from '../../ui/badge';
import { Disclosure } from '../../ui/disclosure';
import { Section } from '../../ui/section';
import { WhatsAppLink } from '../../ui/whatsapp-link';
import { OutcomeButtons } from './outcome-buttons';

interface Props {
  partnerName: string;
  request: RequestView;
}

/** With no SMS, a donor who has no account hears only what the volunteer sends. */
function PassOn({
  partnerName,
  request,
  call: { name, phone, pledge },
}: Props & { call: CallView }): ReactNode {
  const { t } = useTranslation('call-list');
  if (!phone || !pledge) return null;
  const { status, vid, arriveBy, withdrawUrl } = pledge;
  const topic =
    (vid && 'certificate') ??
    (status === 'pledged' ? 'details' : status === 'released' && 'released');
  if (!topic) return null;
  const url = vid ? window.location.origin + pathTo('verifyDonor', { vid }) : withdrawUrl;
  const hospital = `${request.hospitalName}, ${request.cityName}`;
  return (
    <WhatsAppLink
      phone={phone}
      message={t(`messages.${topic === 'released' && request.patientDied ? 'closed' : topic}`, {
        name,
        partnerName,
        hospital,
        time: formatTime(arriveBy),
        url,
      })}
    >
      {t(`passOn.${topic}`)}
    </WhatsAppLink>
  );
}

function CallRow({ call, ...props }: Props & { call: CallView }): ReactNode {
  const { t } = useTranslation(['call-list', 'request']);
  const [isChanging, setChanging] = useState(false);
  const { name, outcome, at, pledge } = call;
  const mayChange = props.request.status === 'open' && outcome !== 'never-again' && !pledge?.vid;
  return (
    <li className="stack-sm">
      <div className="cluster spread">
        <p className="cluster tags">
          <strong>{name}</strong>
          <Badge tone={pledge?.status === 'pledged' || pledge?.vid ? 'success' : 'neutral'}>
            {pledge && outcome === 'coming'
              ? t(`request:pledge.status.${pledge.status}`)
              : t(`outcomes.${outcome}`)}
          </Badge>
          <span className="muted small">{formatTime(at)}</span>
          {mayChange && (
            <button
              type="button"
              className="link small"
              aria-expanded={isChanging}
              onClick={() => setChanging(!isChanging)}
            >
              {t('rangBack')}
            </button>
          )}
        </p>
        <PassOn call={call} {...props} />
      </div>
      {isChanging && (
        <OutcomeButtons request={props.request} person={call} onDone={() => setChanging(false)} />
      )}
    </li>
  );
}

/** Those who said yes are in view. The rest are folded away, so that the list to ring stays in reach. */
export function CallsMade(props: Props): ReactNode {
  const { t } = useTranslation('call-list');
  const calls =
    useCall('listCalls', { rid: props.request.rid }, { everyMs: TIMINGS.slowRefresh }).data
      ?.items ?? [];
  if (calls.length === 0) return null;
  const rows = (chosen: CallView[]): ReactNode => (
    <ul className="rows">
      {chosen.map((call) => (
        <CallRow key={call.id} call={call} {...props} />
      ))}
    </ul>
  );
  const others = calls.filter(({ outcome }) => outcome !== 'coming');
  return (
    <Section title={t('made')}>
      {rows(calls.filter(({ outcome }) => outcome === 'coming'))}
      {others.length > 0 && (
        <Disclosure summary={t('otherCalls', { total: others.length })}>{rows(others)}</Disclosure>
      )}
    </Section>
  );
}
