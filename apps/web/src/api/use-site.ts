import type { Answer } from './call-types';
import { useCall } from './use-call';

/** The operator's details and settings, once they have arrived. */
export function useSite(): Answer<'getSite'> | undefined {
  return useCall('getSite', {}, { lasting: true }).data;
}
