import type { Reply } from '@veersetu/contracts/calls';
import type { Language } from '@veersetu/domain/languages/languages';
import type { Brand } from './branded.js';
import type { Channel } from './channel.js';
import type { ShortText } from './short-text.js';
import type { TemplateContext } from './template-context.js';

export interface Link {
  label: string;
  url: string;
}

/** A mail is a list of these. They hold plain text, which each renderer escapes in its own way. */
export type Block =
  | string
  | { facts: [label: string, value: string][] }
  | { button: Link }
  | { link: Link }
  | { code: string }
  | { note: string };

export interface Recipient {
  language: Language;
  email?: string | null;
  /** A mobile number that is proved, or is the very one that the notice asks them to prove. */
  phone?: string | null;
}

/** One notice in all its forms. Each channel's adapter takes the form that it can carry. */
export interface Notice {
  to: Recipient;
  /** Added when the notice is rendered. */
  brand?: Brand;
  subject: string;
  /** The mail's body. A block that is false is left out. */
  blocks: (Block | false)[];
  /** Fetched only when the notice goes by mail. */
  attachments?: () => Promise<{ filename: string; content: Buffer }[]>;
  unsubscribeUrl?: string;
  /** The e-mail address that a reply to the mail goes to. */
  replyTo?: string;
  /** For SMS and WhatsApp. A notice without one goes by mail alone. */
  short?: ShortText;
  /** An alert as it was first released, for an SMS provider that has only that text registered. */
  originalAlert?: ShortText;
  /** A free-form answer in a WhatsApp chat, which needs no registered text. */
  chat?: { text: string; buttons?: { answer: string; title: string }[] };
  /** For Web Push, under the subject as its title. */
  push?: { body: string; tag: string; url: string; usefulUntil: Date };
  /** The notice waits, and is rendered again at this time. */
  postponeUntil?: Date;
  /** It follows another channel, with time to spare, so it leaves half the budget to what is urgent. */
  canWait?: boolean;
}

/**
 * Renders a notice from ids when its turn comes, with the facts as they are then. It answers null
 * when there is nothing left to say.
 */
export type Template<Refs> = (
  context: TemplateContext,
  refs: Refs,
  channel: Channel,
) => Promise<Notice | null>;

/** `sendTo` replaces the member's own contacts. */
export type NoticeBody = (Omit<Notice, 'to'> & { sendTo?: Omit<Recipient, 'language'> }) | null;

/** A template for a member, in their language and to their current contacts. */
export const toMember =
  <Refs extends object = object>(
    render: (
      context: TemplateContext,
      member: Reply<'getAccount'>,
      refs: Refs,
      channel: Channel,
    ) => NoticeBody | Promise<NoticeBody>,
  ): Template<Refs & { uid: string }> =>
  async (context, refs, channel) => {
    const member = await context.account(refs.uid);
    const body = await render(context, member, refs, channel);
    const contacts = body?.sendTo ?? { email: member.email, phone: member.phone };
    return body && { ...body, to: { ...contacts, language: member.language } };
  };

/** For a template that must be rendered for no other channel, as one that issues a token must. */
export const mailOnly = <Refs>(template: Template<Refs>): Template<Refs> =>
  Object.assign(template, { mailOnly: true });

export interface NamedTemplate<Refs> {
  kind: string;
  render: Template<Refs> & { mailOnly?: boolean };
}

export type RefsOf<Named> = Named extends NamedTemplate<infer Refs> ? Refs : never;

/** A feature's templates, by kind. Deliveries are stored under their kind, so it must never change. */
export const defineTemplates = <Templates extends Record<string, object>>(
  templates: Templates,
): {
  [Kind in keyof Templates]: Templates[Kind] extends Template<infer Refs>
    ? NamedTemplate<Refs>
    : never;
} =>
  Object.fromEntries(
    Object.entries(templates).map(([kind, render]) => [kind, { kind, render }]),
  ) as never;
