import type { Need } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import type { Answer } from '../../api/call-types';
import { refusal } from '../../api/failure';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { pathTo } from '../../app/path-to';
import { HASHES } from '../../app/timings';
import { useWording } from '../../i18n/use-wording';
import { usePopup } from '../../popups/use-popup';
import { rememberReturn } from '../../session/return-path';
import { Button, ButtonLink } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { InReach } from '../../ui/in-reach';
import { answerPath } from './links';
import { useYes } from './use-yes';

interface Props {
  need: Need;
  token?: string;
  /** Fetches what will show the contact, so that no pledge is made that the page cannot show. */
  beforeSending: () => Promise<unknown>;
  onAnswer: (answer: Answered) => void;
}

export type Answered = Exclude<Answer<'accept'>, { code: 'PROFILE_INCOMPLETE' | 'TOO_LATE' }>;

export function AcceptForm({ need, token, beforeSending, onAnswer }: Props): ReactNode {
  const t = useWording('pledge', need.shelf && 'appeal');
  const popup = usePopup();
  const questions = useYes(need);
  const { rid } = need;

  const yes = useAction(async () => {
    const answers = questions.read();
    if (!answers) return;
    await beforeSending();
    const reply = await send('accept', { rid, token, ...answers });
    if (reply.code === 'TOO_LATE') throw refusal(reply);
    if (reply.code !== 'PROFILE_INCOMPLETE') {
      onAnswer(reply);
      return;
    }
    rememberReturn(pathTo('accept', { rid }));
    popup({
      tone: 'warning',
      title: t('accept.profileFirst'),
      text: t('accept.profileText'),
      then: pathTo('profile') + HASHES.incompleteProfile,
    });
  });

  return (
    <div className="card stack">
      {questions.element}
      <hr />
      <h2 className="subheading">{t('accept.question')}</h2>
      <InReach>
        <FailureNotice failure={yes.failure} />
        <div className="yes-no">
          <Button variant="positive" size="large" busy={yes.busy} onClick={() => yes.run()}>
            {t('yes')}
          </Button>
          <ButtonLink to={answerPath('decline', rid, token)} variant="secondary" size="large">
            {t('no')}
          </ButtonLink>
        </div>
      </InReach>
    </div>
  );
}
