import { dayOf } from '@veersetu/domain/time/days';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useSite } from '../api/use-site';
import { pathTo } from '../app/path-to';
import { Helpline } from '../ui/helpline';
import { Brand } from './brand';

const LINKS = [
  'centres',
  'camps',
  'eligibility',
  'rapidPass',
  'about',
  'contact',
  'privacy',
  'credits',
] as const;
const YEAR = dayOf(new Date()).slice(0, 4);

export function Footer(): ReactNode {
  const { t } = useTranslation();
  const provider = useSite()?.provider;
  const credit = provider && t('footer.builtBy', { name: provider.name });
  return (
    <footer className="footer">
      <div className="container stack">
        <div className="footer-columns">
          <div className="stack-sm">
            <p className="brand">
              <Brand />
            </p>
            <p>{t('footer.promise')}</p>
            <Helpline />
          </div>
          <nav aria-label={t('footer.more')}>
            <ul>
              {LINKS.map((name) => (
                <li key={name}>
                  <Link to={pathTo(name)}>{t(`nav.${name}`)}</Link>
                </li>
              ))}
            </ul>
          </nav>
        </div>
        <hr />
        <p className="cluster spread">
          <span>{t('footer.copyright', { year: YEAR })}</span>
          {provider?.url ? <a href={provider.url}>{credit}</a> : credit}
        </p>
      </div>
    </footer>
  );
}
