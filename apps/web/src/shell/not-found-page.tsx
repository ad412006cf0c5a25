import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { pathTo } from '../app/path-to';
import brokenBridge from '../art/broken-bridge.svg';
import { useSignedIn } from '../session/use-session';
import { PageTitle } from '../ui/page-title';

export default function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  const start = pathTo(useSignedIn() ? 'home' : 'login');
  return (
    <div className="page container container-narrow stack centred">
      <PageTitle>{t('notFound.title')}</PageTitle>
      <p className="lead">{t('notFound.text')}</p>
      <Link className="stack centred" to={start}>
        <img src={brokenBridge} alt="" width={220} height={220} />
        <strong>{t('goHome')}</strong>
      </Link>
    </div>
  );
}
