import type { BloodGroup } from '../blood/groups.js';
import { tidyCode, type Parser } from './text.js';

const GROUP = /^(AB|A|B|O|0)(?:RH)?(?:(\+(?:VE)?|[+-]?POS(?:ITIVE)?)|-(?:VE)?|-?NEG(?:ATIVE)?)$/;

export const parseBloodGroup: Parser<BloodGroup> = (typed) => {
  const [, abo, positive] = GROUP.exec(tidyCode(typed).toUpperCase().replace(/[ ()]/g, '')) ?? [];
  return abo ? (`${abo === '0' ? 'O' : abo}${positive ? '+' : '-'}` as BloodGroup) : undefined;
};
