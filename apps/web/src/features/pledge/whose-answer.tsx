import type { Offer } from '@veersetu/contracts/calls/pledges';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { pathTo } from '../../app/path-to';

/** Phones are shared and links are forwarded, so a link's page says whom it answers for. */
export function WhoseAnswer({ offer: { donorName, need } }: { offer: Offer }): ReactNode {
  const { t } = useTranslation('pledge');
  return (
    <p>
      <strong>{donorName ? t('whose.named', { name: donorName }) : t('whose.unnamed')}</strong>{' '}
      <Link to={pathTo('need', { rid: need.rid })}>{t('whose.notYou')}</Link>
    </p>
  );
}
