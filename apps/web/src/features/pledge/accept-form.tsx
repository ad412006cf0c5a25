import { DEFAULT_ARRIVAL } from '@veersetu/domain/requests/limits';
import { HOUR } from '@veersetu/domain/time/durations';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Answer } from '../../api/call-types';
import { send } from '../../api/send';
import { pathTo } from '../../app/path-to';
import { HASHES } from '../../app/timings';
import { CheckField } from '../../forms/choice-field';
import { Form } from '../../forms/form';
import { SubmitButton } from '../../forms/submit-button';
import { timeOf } from '../../forms/when';
import { WhenField } from '../../forms/when-field';
import { usePopup } from '../../popups/use-popup';
import { rememberReturn } from '../../session/return-path';
import { ButtonLink } from '../../ui/button';

export type Answered = Exclude<Answer<'accept'>, { code: 'PROFILE_INCOMPLETE' }>;

const USUAL_HOURS = DEFAULT_ARRIVAL / HOUR;
const ARRIVAL_HOURS = [1, 2, USUAL_HOURS];

interface Values {
  arrival: string;
  arriveBy?: string;
  hidePhone: boolean;
}

export function AcceptForm(props: {
  rid: string;
  onAnswer: (answer: Answered) => void;
}): ReactNode {
  const { rid, onAnswer } = props;
  const { t } = useTranslation('pledge');
  const popup = usePopup();
  const form = useForm<Values>({
    defaultValues: { arrival: String(USUAL_HOURS), hidePhone: false },
  });

  async function sayYes({ arrival, arriveBy, hidePhone }: Values): Promise<void> {
    // The usual time is left to the server, whose clock is surer and which knows the request's end.
    const chosen = arrival === String(USUAL_HOURS) ? undefined : timeOf(arrival, arriveBy);
    const reply = await send('accept', { rid, hidePhone, arriveBy: chosen });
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
  }

  return (
    <div className="card">
      <Form form={form} onSubmit={sayYes}>
        <WhenField
          names={{ choice: 'arrival', exact: 'arriveBy' }}
          label={t('accept.arrival')}
          hours={ARRIVAL_HOURS}
        />
        <div className="stack-sm">
          <p className="small">{t('accept.shared')}</p>
          <CheckField
            name="hidePhone"
            label={t('accept.hidePhone')}
            hint={t('accept.hidePhoneHint')}
          />
        </div>
        <hr />
        <h2 className="subheading">{t('accept.question')}</h2>
        <div className="yes-no">
          <SubmitButton variant="positive" size="large">
            {t('yes')}
          </SubmitButton>
          <ButtonLink to={pathTo('decline', { rid })} variant="secondary" size="large">
            {t('no')}
          </ButtonLink>
        </div>
      </Form>
    </div>
  );
}
