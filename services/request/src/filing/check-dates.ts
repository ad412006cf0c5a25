import type { RequestFields } from '@veersetu/contracts/calls/requests';
import type { FieldReasons } from '@veersetu/contracts/reasons';
import { pastDayFault } from '@veersetu/domain/accounts/person';
import { CLOCK_TOLERANCE, NEEDED_BY } from '@veersetu/domain/requests/limits';
import { dayOf } from '@veersetu/domain/time/days';
import { after, before } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';

/** The checks on a request's fields that depend on the time. */
export function checkDates({ patientDOB, neededBy }: Partial<RequestFields>, now: Date): void {
  const fields: FieldReasons = {};
  const fault = patientDOB && pastDayFault(patientDOB, dayOf(now));
  if (fault) fields.patientDOB = fault;
  if (neededBy && neededBy < before(now, CLOCK_TOLERANCE)) fields.neededBy = 'inPast';
  if (neededBy && neededBy > after(now, NEEDED_BY.max + CLOCK_TOLERANCE)) {
    fields.neededBy = 'tooFarAhead';
  }
  if (Object.keys(fields).length > 0) throw new Problem('INVALID_INPUT', { fields });
}
