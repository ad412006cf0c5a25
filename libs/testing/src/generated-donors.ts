import type { ServiceClient } from '@veersetu/platform/calls/service-client';

/** Many B+ donors in two calls. Their addresses begin with `g`, the pincode and `n`. */
export async function addGeneratedDonors(
  services: ServiceClient,
  count: number,
  { pincode, city }: { pincode: string; city: string },
): Promise<void> {
  const accounts = Array.from({ length: count }, (_, index) => `g${pincode}n${index}`).map(
    (userName) => ({ userName, email: `${userName}@example.org`, bloodGroup: 'B+' as const }),
  );
  const { uids } = await services.call('addGeneratedAccounts', { accounts });
  const facts = {
    name: 'Generated',
    bloodGroup: 'B+',
    birthDay: '1990-01-01',
    sex: 'Male',
    phone: '9000000000',
  } as const;
  await services.call('addGeneratedProfiles', {
    profiles: uids.map((uid) => ({ uid, ...facts, pincode, city })),
  });
}
