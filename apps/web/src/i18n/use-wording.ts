import type { FlatNamespace, TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';

/**
 * A feature's texts, except where a second catalogue has the same key. So a screen reads differently
 * for a centre's appeal or at its counter, and nobody else loads those words.
 */
export function useWording<Ns extends FlatNamespace>(
  namespace: Ns,
  override?: 'appeal' | 'counter' | false,
): TFunction<[Ns, 'common']> {
  const namespaces = [...(override ? [override] : []), namespace, 'common'] as FlatNamespace[];
  return useTranslation(namespaces, { nsMode: 'fallback' }).t as unknown as TFunction<
    [Ns, 'common']
  >;
}
