import { Member, somePerson, type Person } from '@veersetu/testing/members';
import type { World } from './world.js';

export async function smsCode(world: World, phone: string) {
  await world.visitor.call('requestSignInCode', { phone });
  return /\b\d{6}\b/.exec((await world.textsTo(phone, 'is your code')).at(-1)!.text)![0];
}

/** Signs in with a code by SMS, which makes an account for a number that has none. */
export async function byNumber(world: World, given: Partial<Person> = {}, answers: object = {}) {
  const member = new Member(world.system.url, somePerson(given));
  const { phone, bloodGroup } = member.person;
  const code = await smsCode(world, phone);
  const session = await member.call('signInWithCode', { phone, code, bloodGroup, ...answers });
  return Object.assign(member, {
    uid: session.key,
    credential: session.cookie,
    isNew: session.isNew,
  });
}

export async function provePhone(world: World, member: Member, phone = member.person.phone) {
  return member.send('provePhone', { phone, contactCode: await smsCode(world, phone) });
}
