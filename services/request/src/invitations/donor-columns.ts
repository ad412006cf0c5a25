import type { PastDonor } from '@veersetu/contracts/calls/donor-imports';
import type { Column } from '@veersetu/platform/files/read-table';

export type DonorColumn = keyof PastDonor;

// prettier-ignore
export const DONOR_COLUMNS: Record<DonorColumn, Column> = {
  name: { headers: ['name', 'donor name', 'full name', 'name of donor', 'name of the donor', "donor's name", 'नाम'], required: true },
  email: { headers: ['email', 'email address', 'email id', 'mail', 'mail id', 'ईमेल'] },
  phone: { headers: ['phone', 'phone number', 'phone no', 'mobile', 'mobile number', 'mobile no', 'mob', 'mob no', 'contact', 'contact number', 'contact no', 'मोबाइल', 'मोबाइल नंबर', 'फ़ोन', 'फोन'] },
  bloodGroup: { headers: ['blood group', 'blood grp', 'blood type', 'b group', 'group', 'bg', 'ब्लड ग्रुप', 'रक्त समूह'] },
  birthDay: { headers: ['date of birth', 'dob', 'birth date', 'birthday', 'जन्मतिथि'] },
  sex: { headers: ['sex', 'gender', 'लिंग'] },
  pincode: { headers: ['pincode', 'pin', 'postal code', 'पिन कोड'] },
  city: { headers: ['city', 'town', 'शहर'] },
  lastDonation: { headers: ['last donation', 'last donation date', 'last donated', 'last donated on', 'date of last donation', 'last date of donation', 'donation date', 'date of donation', 'donated on', 'पिछला रक्तदान'] },
};
