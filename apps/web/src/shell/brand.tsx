import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import logo from '../art/logo.svg';

export function Brand(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <img src={logo} alt="" width={30} height={36} />
      <span>
        {t('brand.veer')}
        <b>{t('brand.setu')}</b>
      </span>
    </>
  );
}
