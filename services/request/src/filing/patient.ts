import type { RequestFields } from '@veersetu/contracts/calls/requests';
import { ageOn, latestBirthDay, type Day } from '@veersetu/domain/time/days';
import { badField } from '@veersetu/platform/calls/problem';
import type { Patient } from '../requests/request.schema.js';

type PatientFields = Partial<
  Pick<
    RequestFields,
    | 'patientName'
    | 'patientDOB'
    | 'patientAge'
    | 'patientSex'
    | 'patientRelative'
    | 'phoneNumber'
    | 'ward'
  >
>;
type Birth = Pick<Patient, 'birthDay' | 'estimated'>;

/** A date of birth wins over an age, also over one that comes later. */
function birthOf({ patientDOB, patientAge }: PatientFields, today: Day, was?: Birth): Birth {
  if (patientDOB && patientDOB !== was?.birthDay) return { birthDay: patientDOB };
  if (was && !was.estimated) return { birthDay: was.birthDay };
  if (was && (patientAge ?? ageOn(was.birthDay, today)) === ageOn(was.birthDay, today)) {
    return { birthDay: was.birthDay, estimated: true };
  }
  if (patientAge === undefined) throw badField('patientDOB', 'required');
  return { birthDay: latestBirthDay(patientAge, today), estimated: true };
}

function required<T>(field: keyof PatientFields, value: T | undefined): T {
  if (value === undefined) throw badField(field, 'required');
  return value;
}

/** The patient that a form describes. What it leaves out stays as it `was`. */
export function patientOf(form: PatientFields, today: Day, was?: Patient): Patient {
  const ward = form.ward ?? was?.ward;
  return {
    name: required('patientName', form.patientName ?? was?.name),
    ...birthOf(form, today, was),
    sex: required('patientSex', form.patientSex ?? was?.sex),
    phone: required('phoneNumber', form.phoneNumber ?? was?.phone),
    relation: form.patientRelative ?? was?.relation ?? 'unknown',
    ...(ward && { ward }),
  };
}
