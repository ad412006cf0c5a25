import type { Need } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import { send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { useWording } from '../../i18n/use-wording';
import { usePopup } from '../../popups/use-popup';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Section } from '../../ui/section';

export function DidYouDonate({ need }: { need: Need }): ReactNode {
  const t = useWording('donor', need.shelf && 'appeal');
  const popup = usePopup();
  const answer = useAction(async (donated: boolean) => {
    await send('answerDidYouDonate', { rid: need.rid, donated });
    popup({
      tone: 'success',
      title: t('asked.thanks'),
      text: t(donated ? 'asked.afterYes' : 'asked.afterNo'),
    });
  });
  return (
    <Section title={t('asked.title')}>
      <p>{t('asked.text', { hospital: need.hospitalName, city: need.cityName })}</p>
      <FailureNotice failure={answer.failure} />
      <div className="actions">
        <Button variant="positive" busy={answer.busy} onClick={() => answer.run(true)}>
          {t('asked.yes')}
        </Button>
        <Button variant="secondary" onClick={() => answer.run(false)}>
          {t('asked.no')}
        </Button>
      </div>
    </Section>
  );
}
