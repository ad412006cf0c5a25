import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../ui/badge';

export function ModeBadge({ test }: { test: boolean }): ReactNode {
  const { t } = useTranslation('integration');
  return <Badge tone={test ? 'neutral' : 'success'}>{t(test ? 'test' : 'live')}</Badge>;
}
