import type { Place } from './directory.js';

/** The directory lists districts. This is the nearest thing to what a resident would call the city. */
export const cityOf = ({ district, state }: Place): string =>
  state === 'Delhi' ? state : district.replace(/ (Urban|Rural|Suburban|Metro)$/, '');
