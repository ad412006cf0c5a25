import { PRODUCT_NAME, SITE_LOGO_PATH } from '@veersetu/domain/site/site-name';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HAS_OWN_LOGO, SITE_NAME } from '../app/site-brand';
import logo from '../art/logo.svg';

export function Brand(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {HAS_OWN_LOGO ? (
        <img className="brand-logo" src={SITE_LOGO_PATH} alt="" />
      ) : (
        <img src={logo} alt="" width={30} height={36} />
      )}
      {SITE_NAME.en === PRODUCT_NAME.en ? (
        <span>
          {t('brand.veer')}
          <b>{t('brand.setu')}</b>
        </span>
      ) : (
        <span className="brand-own">{t('product')}</span>
      )}
    </>
  );
}
