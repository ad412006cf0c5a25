import type { RequestView } from '@veersetu/contracts/calls/request-views';
import { timeOf, UNCHANGED } from '../../forms/when';
import { dayFirst } from '../profile/profile';
import type { NeedValues } from './need-fields';

export interface RequestValues extends NeedValues {
  patientName: string;
  patientDOB?: string;
  patientAge?: string;
  patientSex: string;
  patientRelative: string;
  ward?: string;
  phoneNumber: string;
  bloodGroup: string;
  bombay?: boolean;
  hospitalName: string;
  pinCode: string;
  cityName: string;
  hosBTF?: File | null;
}

/** Turns "how soon" into the time that the calls take. */
export function withDeadline<Values extends NeedValues>({
  howSoon,
  ...values
}: Values): Omit<Values, 'howSoon'> {
  return { ...values, neededBy: timeOf(howSoon, values.neededBy) };
}

export function valuesOf(request: RequestView): RequestValues {
  return {
    patientName: request.patientName,
    patientSex: request.patientSex,
    patientRelative: request.patientRelative,
    phoneNumber: request.phoneNumber,
    bloodGroup: request.bloodGroup,
    bombay: request.bombay,
    bloodType: request.bloodType,
    anyGroup: request.anyGroup,
    hospitalName: request.hospitalName,
    pinCode: request.pinCode,
    cityName: request.cityName,
    ...(request.patientDOBEstimated
      ? { patientAge: String(request.patientAge) }
      : { patientDOB: dayFirst(request.patientDOB) }),
    ward: request.ward ?? '',
    bloodUnit: String(request.units),
    howSoon: UNCHANGED,
  };
}
