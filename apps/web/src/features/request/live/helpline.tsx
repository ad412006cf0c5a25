import type { RequestView } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../../api/send';
import { useCall } from '../../../api/use-call';
import { ConfirmedButton } from '../../../ui/confirmed-button';
import { Section } from '../../../ui/section';

/** Lets a family hand its request to a helpline, and take it back. */
export function Helpline({
  request: { rid, pinCode, handedOverTo },
}: {
  request: RequestView;
}): ReactNode {
  const { t } = useTranslation('request');
  const helplines = useCall('listHelplines', { pinCode }).data?.items ?? [];
  if (handedOverTo) {
    return (
      <Section title={t('helpline.with', { name: handedOverTo })}>
        <p>{t('helpline.withText')}</p>
        <ConfirmedButton
          variant="quiet"
          label={t('helpline.takeBack')}
          question={t('helpline.takeBackTitle', { name: handedOverTo })}
          text={t('helpline.takeBackText')}
          onConfirm={() => send('takeBackRequest', { rid })}
        />
      </Section>
    );
  }
  if (helplines.length === 0) return null;
  return (
    <Section title={t('helpline.title')}>
      <p>{t('helpline.text')}</p>
      <ul className="rows">
        {helplines.map(({ partnerId, name, city }) => (
          <li key={partnerId} className="cluster spread">
            <span>
              <strong>{name}</strong>, {city}
            </span>
            <ConfirmedButton
              label={t('helpline.ask')}
              question={t('helpline.askTitle', { name })}
              text={t('helpline.askText')}
              onConfirm={() => send('handToHelpline', { rid, partnerId })}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
