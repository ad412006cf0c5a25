import { parseMobile } from '@veersetu/domain/input/phone';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { ActionButton } from '../../ui/action-button';
import { ConfirmedButton } from '../../ui/confirmed-button';
import { Section } from '../../ui/section';
import { ShareLink } from '../need/share-link';
import type { CaseProps } from './case-notes';

export function FamilyLink({
  partnerId,
  file: { rid, familyLink },
  phone,
}: CaseProps & { phone: string }): ReactNode {
  const { t } = useTranslation('cases');
  return (
    <Section title={t('link.title')}>
      <p className="muted small">{t('link.text')}</p>
      {familyLink ? (
        <>
          <ShareLink
            url={familyLink}
            message={t('link.message', { url: familyLink })}
            phone={parseMobile(phone)}
          />
          <ConfirmedButton
            variant="quiet"
            label={t('link.revoke')}
            question={t('link.revokeTitle')}
            text={t('link.revokeText')}
            onConfirm={() => send('revokeFamilyLink', { partnerId, rid })}
          />
        </>
      ) : (
        <ActionButton act={() => send('makeFamilyLink', { partnerId, rid })}>
          {t('link.make')}
        </ActionButton>
      )}
    </Section>
  );
}
