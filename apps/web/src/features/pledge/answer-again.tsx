import type { MyPledge } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import { refusal } from '../../api/failure';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { formatTime } from '../../i18n/format';
import { useWording } from '../../i18n/use-wording';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';
import { useArrival } from './use-arrival';

/** For a donor on whom the family cannot count as things stand. */
export function AnswerAgain({ pledge, token }: { pledge: MyPledge; token?: string }): ReactNode {
  const t = useWording('pledge', pledge.shelf && 'appeal');
  const { rid, neededBy, unconfirmed } = pledge;
  const topic = unconfirmed ? 'unconfirmed' : 'late';
  const arrival = useArrival({ ...pledge, giveBy: pledge.late ? null : pledge.arriveBy });
  const again = useAction(async () => {
    const arriveBy = arrival.read();
    if (!arriveBy) return;
    const reply = await send('accept', { rid, token, arriveBy });
    if (reply.code === 'ALREADY_PLEDGED') throw refusal({ ...reply, code: 'STILL_LATE' });
    if (reply.code !== 'OPEN') throw refusal(reply);
  });
  return (
    <div className="card stack">
      <Notice tone="warning" title={t(`again.${topic}`)}>
        {t(`again.${topic}Text`, { time: formatTime(neededBy) })}
      </Notice>
      {arrival.element}
      <FailureNotice failure={again.failure} />
      <Button variant="positive" busy={again.busy} onClick={() => again.run()}>
        {t('again.submit')}
      </Button>
    </div>
  );
}
