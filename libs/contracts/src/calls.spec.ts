import { expect, test } from '@jest/globals';
import { publicCalls } from './calls.js';
import { INVALID_INPUT_MESSAGE, type MessageCall } from './call.js';

const DECISION = ['rid cookie'];

/** The calls that other programs were written against: their fields, then their messages. */
// prettier-ignore
const PROMISED: Record<string, string[]> = {
  '/v1/login': ['userName userPass dip', 'Login Successfully', 'Access Granted'],
  '/api/veer/new': ['userName bloodGroup email', 'Username already used.', 'Email already registered!', 'Invaild Username'],
  '/api/veer/check': ['userName', 'Username is free.', 'Username already used.'],
  '/api/passwd-reset': ['userName', 'Link sent successfully.'],
  '/api/forget-username': ['userEmail', 'Mail sent successfully.'],
  '/v1/ac': ['cookie', 'ADMIN', 'USER'],
  '/v1/p-version': ['cookie dip', 'continue'],
  '/v1/pcc': ['cookie', 'PCVL'],
  '/v1/passwd-update': ['cookie userPass crfUserPass', 'Credential successfully changed.'],
  '/v2/req/blood': [
    'patientName patientDOB patientSex patientAge cityName hospitalName bloodGroup bloodUnit phoneNumber pinCode bloodType patientRelative hosBTF userCookie',
    'Request is successfully submitted', 'A request is already activated.', 'Invaild blood unit', 'Invaild File Format',
  ],
  '/v1/get-details': ['cookie', 'Found', 'Default Credential'],
  '/v1/get-detail': ['cookie', 'Found', 'Default Credential'],
  '/v1/update-profile': [
    'userName userDOB userSex userAge userPhone userPincode userCity userMail userDesc veerImg userCookie',
    'Saved Changes', 'Invaild File Format',
  ],
  '/v2/req/rapidpass': [
    'veerName veerEmail bloodGroup pinCode cityName hospitalName bloodTestReport',
    'NO RES', 'Invaild File Format', 'APPLIED', 'Veer data not found.',
  ],
  '/v2/GET-BRD': ['rid cookie', 'OPEN', 'mailed', 'Default Credentials', 'CLOSED'],
  '/v2/DTD': ['rid cookie', 'DND ACTIVATED', 'CLOSED'],
  '/api/contact': ['fn ln pn ea', 'SUBMITTED', 'Invaild input data.'],
  '/api/issue-report': ['org place city pin fissue state eissue cookie', 'SUBMITTED'],
  '/v3/reg': ['org place city pin san state regDate orgPhn orgType orgMail cookie', 'SUBMITTED'],
  '/v1/camp': ['orgerName place city pin state campDate orgerPhn orgerType cookie', 'SUBMITTED'],
  '/v2/BDC-GEN': ['cookie vid'],
  '/api/veer/acc': ['cookie', 'CONTINUE'],
  '/v3/DOA': [...DECISION, 'REJECTED', 'Already decided'],
  '/v3/AOA': [...DECISION, 'APPROVED', 'Already decided'],
  '/v3/DOCA': [...DECISION, 'REJECTED', 'Already decided'],
  '/v3/AOCA': [...DECISION, 'APPROVED', 'Already decided'],
  '/v1/DVCA': [...DECISION, 'REJECTED', 'Already decided'],
  '/v1/AVCA': [...DECISION, 'APPROVED', 'Already decided'],
  '/v1/verification': ['vid', 'FOUND'],
  '/v3/verification': ['vid', 'FOUND'],
};

test.each(Object.entries(PROMISED))(
  '%s keeps its fields and its messages',
  (path, [fields, ...messages]) => {
    const call = publicCalls.find(([, it]) => it.path === path)![1] as MessageCall;
    const session = call.access === 'anyone' ? [] : [call.sessionField ?? 'cookie'];
    const promised = fields!.split(' ');

    expect([...Object.keys(call.input.shape), call.upload?.field, ...session]).toEqual(
      expect.arrayContaining(promised),
    );
    const added = Object.entries(call.input.shape).filter(([field]) => !promised.includes(field));
    expect(added.filter(([, schema]) => !schema.safeParse(undefined).success)).toEqual([]);
    const answered = [
      INVALID_INPUT_MESSAGE,
      ...Object.values(call.outcomes).map(({ message }) => message),
    ];
    expect(answered).toEqual(expect.arrayContaining(messages));
  },
);

test('a call that takes a list has the time to store it', () => {
  const imports = publicCalls.filter(([, { upload }]) => upload?.kind === 'table');
  expect(new Set(imports.map(([, { timeLimit }]) => timeLimit))).toEqual(new Set(['bulk']));
});
