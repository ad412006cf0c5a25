import { parsePincode } from '@veersetu/domain/input/pincode';
import { isOutside } from '@veersetu/domain/site/area';
import { nameIn } from '@veersetu/domain/site/site-name';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '../../api/use-site';
import { currentLanguage } from '../../i18n/i18n';
import { Notice } from '../../ui/notice';

/** Says so when a hospital lies where the operator has few donors. The request is taken all the same. */
export function OutsideArea({ pinCode }: { pinCode: string | undefined }): ReactNode {
  const { t } = useTranslation('request');
  const area = useSite()?.area;
  const pincode = parsePincode(pinCode ?? '');
  if (!pincode || !isOutside(area, pincode)) return null;
  return (
    <Notice tone="warning" title={t('outsideArea.title')} announce>
      {t('outsideArea.text', { area: nameIn(area.name, currentLanguage()) })}
    </Notice>
  );
}
