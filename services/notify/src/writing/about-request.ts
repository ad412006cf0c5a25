import type { AccountView } from '@veersetu/contracts/calls/accounts';
import type { PledgeView, RequestView } from '@veersetu/contracts/calls/request-views';
import { found } from '@veersetu/platform/calls/problem';
import { toMember, type Letter, type Written } from './content.js';
import type { Desk } from './desk.js';
import { namesOf } from './formats.js';

export interface RequestScene extends Pick<AccountView, 'uid' | 'language'> {
  desk: Desk;
  request: RequestView;
  names: { blood: string; hospital: string };
}

export interface PledgeScene extends RequestScene {
  pledge: PledgeView;
}

/** A letter to a member who may know a request's details. */
export const aboutRequest = <Refs extends object = object>(
  write: (scene: RequestScene, refs: Refs) => Written,
): Letter<Refs & { uid: string; rid: string }> =>
  toMember<Refs & { rid: string }>(async (desk, { uid, language }, refs) => {
    const request = await desk.serviceClient.call('describeRequest', { rid: refs.rid });
    return write({ desk, uid, language, request, names: namesOf(request, language) }, refs);
  });

export const aboutPledge = <Refs extends object = object>(
  write: (scene: PledgeScene, refs: Refs) => Written,
): Letter<Refs & { uid: string; rid: string; pledgeId: string }> =>
  aboutRequest<Refs & { pledgeId: string }>((scene, refs) => {
    const pledge = found(scene.request.pledges.find(({ id }) => id === refs.pledgeId));
    return write({ ...scene, pledge }, refs);
  });
