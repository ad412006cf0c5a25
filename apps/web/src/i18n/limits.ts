import { MAX_CONTACTS_A_DAY } from '@veersetu/domain/abuse/limits';
import { PASSWORD_LENGTH, USERNAME_LENGTH } from '@veersetu/domain/accounts/limits';
import {
  CIRCLE_SIZE,
  CIRCLES_A_CARER,
  DAYS_AHEAD,
  INTERVAL_DAYS,
  MAX_CIRCLE_UNITS,
} from '@veersetu/domain/circles/limits';
import { MAX_UPLOAD_BYTES } from '@veersetu/domain/input/limits';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { KEPT_AFTER_END } from '@veersetu/domain/privacy/limits';
import {
  GAP_BETWEEN_REQUESTS,
  MAX_ADDED_NEEDS_A_DAY,
  MAX_UNITS,
  NEEDED_BY,
} from '@veersetu/domain/requests/limits';
import { DAY, HOUR } from '@veersetu/domain/time/durations';

/** Any text can quote these, as in `{{limits.units}}`, so that no catalogue restates a rule. */
export const LIMITS = {
  username: USERNAME_LENGTH,
  password: PASSWORD_LENGTH,
  units: MAX_UNITS,
  addedNeeds: MAX_ADDED_NEEDS_A_DAY,
  contacts: MAX_CONTACTS_A_DAY,
  circle: {
    size: CIRCLE_SIZE,
    interval: INTERVAL_DAYS,
    ahead: DAYS_AHEAD,
    units: MAX_CIRCLE_UNITS,
    most: CIRCLES_A_CARER.max,
  },
  daysAhead: NEEDED_BY.max / DAY,
  gapHours: GAP_BETWEEN_REQUESTS / HOUR,
  uploadMb: MAX_UPLOAD_BYTES / 2 ** 20,
  keptDays: KEPT_AFTER_END / DAY,
  searchKm: SEARCH_RADIUS_KM,
};
