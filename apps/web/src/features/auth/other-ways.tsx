import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { PATHS } from '../../app/paths';

type Way = 'login' | 'signUp' | 'codeLogin' | 'resetRequest' | 'recoverUsername';

export function OtherWays({ ways }: { ways: Way[] }): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <p className="cluster spread small">
      {ways.map((way) => (
        <Link key={way} to={PATHS[way]}>
          {t(`ways.${way}`)}
        </Link>
      ))}
    </p>
  );
}
