import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useSite } from '../../api/use-site';
import { pathTo } from '../../app/path-to';
import { ButtonLink } from '../../ui/button';
import { telOf } from '../../ui/helpline';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Section } from '../../ui/section';

const PARTS = ['held', 'purpose', 'seen', 'kept', 'rights', 'complaints'] as const;

function Grievance(): ReactNode {
  const { t } = useTranslation('privacy');
  const grievance = useSite()?.grievance;
  if (!grievance) return null;
  const { name, email, phone, address } = grievance;
  return (
    <>
      <p>
        {t('notice.holder')} {t('notice.grievance', { name })}
      </p>
      <p className="cluster">
        <a href={`mailto:${email}`}>{email}</a>
        {phone && <a href={telOf(phone)}>{phone}</a>}
      </p>
      {address && <p>{address}</p>}
    </>
  );
}

export default function NoticePage(): ReactNode {
  const { t } = useTranslation(['privacy', 'common']);
  const [search] = useSearchParams();
  return (
    <Page title={t('notice.title')} lead={t('notice.lead')}>
      {search.has('erased') && (
        <Notice tone="success" announce>
          {t('erase.done')}
        </Notice>
      )}
      <div className="stack">
        {PARTS.map((part) => (
          <Section key={part} title={t(`notice.${part}.title`)}>
            <p>{t(`notice.${part}.text`)}</p>
            {part === 'complaints' && <Grievance />}
          </Section>
        ))}
      </div>
      <div className="actions">
        <ButtonLink variant="dark" to={pathTo('myData')}>
          {t('common:nav.myData')}
        </ButtonLink>
        <ButtonLink variant="secondary" to={pathTo('contact')}>
          {t('notice.write')}
        </ButtonLink>
      </div>
    </Page>
  );
}
