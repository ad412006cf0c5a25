import type { AccountView } from '@veersetu/contracts/calls/accounts';
import type { PledgeView, RequestView } from '@veersetu/contracts/calls/request-views';
import { found } from '@veersetu/platform/calls/problem';
import type { Channel } from './channel.js';
import { requestNames } from './formats.js';
import type { TemplateContext } from './template-context.js';
import { toMember, type NoticeBody, type Template } from './template.js';

export interface RequestData extends Pick<AccountView, 'uid' | 'language'> {
  context: TemplateContext;
  channel: Channel;
  request: RequestView;
  names: { blood: string; hospital: string };
}

export interface PledgeData extends RequestData {
  pledge: PledgeView;
}

export async function isOnStaff(
  context: TemplateContext,
  uid: string,
  partnerId: string | null,
): Promise<boolean> {
  const memberships = await context.serviceClient.call('listMemberships', { uid });
  return memberships.some((membership) => membership.partnerId === partnerId);
}

/** A template for a member who may know a request's details. */
export const aboutRequest = <Refs extends object = object>(
  render: (data: RequestData, refs: Refs) => NoticeBody | Promise<NoticeBody>,
): Template<Refs & { uid: string; rid: string }> =>
  toMember<Refs & { rid: string; asStaff?: true }>(
    async (context, { uid, language }, refs, channel) => {
      const request = await context.serviceClient.call('describeRequest', { rid: refs.rid });
      // A notice can wait for hours, and they may have left the staff meanwhile.
      if (refs.asStaff && !(await isOnStaff(context, uid, request.partnerId))) return null;
      return render(
        { context, channel, uid, language, request, names: requestNames(request, language) },
        refs,
      );
    },
  );

export const aboutPledge = <Refs extends object = object>(
  render: (data: PledgeData, refs: Refs) => NoticeBody | Promise<NoticeBody>,
): Template<Refs & { uid: string; rid: string; pledgeId: string }> =>
  aboutRequest<Refs & { pledgeId: string }>((data, refs) => {
    const pledge = found(data.request.pledges.find(({ id }) => id === refs.pledgeId));
    return render({ ...data, pledge }, refs);
  });
