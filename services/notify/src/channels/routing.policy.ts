import type { Channel } from '../templates/channel.js';

/** What a member has, and what they chose. A choice that they never made is undefined. */
export interface Reachability {
  hasEmail: boolean;
  phoneProved: boolean;
  hasPushDevice: boolean;
  smsOffered: boolean;
  /** Opted in, for the number that they have now. */
  whatsapp: boolean;
  mail?: boolean;
  sms?: boolean;
}

/** Channels to try one after another, until one works. */
export type Route = Channel[];

/** Never none: when the last of them has gone, mail takes over, or SMS for a member without mail. */
export function chosenChannels(member: Reachability): Channel[] {
  const { hasEmail, mail = true, sms = !hasEmail } = member;
  const chosen: Channel[] = [];
  if (member.hasPushDevice) chosen.push('push');
  if (member.whatsapp) chosen.push('whatsapp');
  if (sms && member.smsOffered) chosen.push('sms');
  if (mail && hasEmail) chosen.push('mail');
  if (chosen.length > 0) return chosen;
  return [!hasEmail && member.smsOffered ? 'sms' : 'mail'];
}

/** An alert may take every chosen channel. What WhatsApp cannot deliver goes by SMS. */
export function alertRoutes(member: Reachability): Route[] {
  const chosen = chosenChannels(member);
  const smsIsSpare = member.smsOffered && !chosen.includes('sms');
  return chosen.map((channel) =>
    channel === 'whatsapp' && smsIsSpare ? [channel, 'sms'] : [channel],
  );
}

/**
 * Any other notice goes to the best channel that works, and only to a proved number. A member who
 * chose both their phone and mail gets the mail too, which is free and says more.
 */
export function noticeRoutes(member: Reachability): Route[] {
  const chosen = chosenChannels(member);
  const phone: Route = [];
  if (member.whatsapp) phone.push('whatsapp');
  if (member.smsOffered && member.phoneProved) phone.push('sms');
  if (phone.length === 0) return [['mail']];
  if (!member.hasEmail) return [phone];
  if (!phone.some((channel) => chosen.includes(channel))) return [['mail', ...phone]];
  return chosen.includes('mail') ? [['mail'], phone] : [[...phone, 'mail']];
}
