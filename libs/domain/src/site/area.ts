import type { SiteName } from './site-name.js';

/** Where the operator has donors. `pincodes` are whole ones, or their first digits. */
export interface Area {
  name: SiteName;
  pincodes: string[];
}

/** A site that names no area serves all of India. */
export const isOutside = (area: Area | undefined, pincode: string): area is Area =>
  area !== undefined && !area.pincodes.some((start) => pincode.startsWith(start));
