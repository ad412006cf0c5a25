import type { z } from 'zod';
import type { Call, Outcome, PublicCall } from './call.js';
import { abuseCalls } from './calls/abuse.js';
import { accountCalls } from './calls/accounts.js';
import { appealCalls } from './calls/appeals.js';
import { applicationCalls } from './calls/applications.js';
import { bounceCalls } from './calls/bounces.js';
import { callListCalls } from './calls/call-list.js';
import { campDeskCalls } from './calls/camp-desk.js';
import { campCalls } from './calls/camps.js';
import { caseCalls } from './calls/cases.js';
import { centreCalls } from './calls/centres.js';
import { certificateCalls } from './calls/certificates.js';
import { channelCalls } from './calls/channels.js';
import { circleCalls } from './calls/circles.js';
import { consoleMemberCalls } from './calls/console-members.js';
import { consoleRequestCalls } from './calls/console-requests.js';
import { consoleSystemCalls } from './calls/console-system.js';
import { contactCalls } from './calls/contacts.js';
import { counterCalls } from './calls/counter.js';
import { donorImportCalls } from './calls/donor-imports.js';
import { donorCalls } from './calls/donors.js';
import { helplineContactCalls } from './calls/helpline-contacts.js';
import { integratorCalls } from './calls/integrators.js';
import { messageCalls } from './calls/messages.js';
import { partnerCalls } from './calls/partners.js';
import { pledgeCalls } from './calls/pledges.js';
import { privacyCalls } from './calls/privacy.js';
import { profileCalls } from './calls/profiles.js';
import { rapidPassCalls } from './calls/rapidpass.js';
import { reportCalls } from './calls/reports.js';
import { requestCalls } from './calls/requests.js';
import { sessionCalls } from './calls/sessions.js';
import { siteCalls } from './calls/site.js';
import { staffCalls } from './calls/staff.js';
import { stockCalls } from './calls/stock.js';
import { textChannelCalls } from './calls/text-channels.js';
import type { ProblemBody } from './problems.js';

/** The one table behind the gateway's routes, the services' validation, OpenAPI and the web app. */
export const calls = {
  ...accountCalls,
  ...contactCalls,
  ...sessionCalls,
  ...privacyCalls,
  ...profileCalls,
  ...requestCalls,
  ...pledgeCalls,
  ...donorCalls,
  ...channelCalls,
  ...textChannelCalls,
  ...abuseCalls,
  ...circleCalls,
  ...helplineContactCalls,
  ...callListCalls,
  ...consoleRequestCalls,
  ...consoleMemberCalls,
  ...consoleSystemCalls,
  ...donorImportCalls,
  ...rapidPassCalls,
  ...certificateCalls,
  ...centreCalls,
  ...stockCalls,
  ...applicationCalls,
  ...partnerCalls,
  ...staffCalls,
  ...caseCalls,
  ...reportCalls,
  ...campCalls,
  ...campDeskCalls,
  ...counterCalls,
  ...appealCalls,
  ...messageCalls,
  ...bounceCalls,
  ...integratorCalls,
  ...siteCalls,
} satisfies Record<string, Call>;

export type Calls = typeof calls;
export type CallName = keyof Calls;
export type PublicCallName = {
  [N in CallName]: Calls[N]['style'] extends 'internal' ? never : N;
}[CallName];

export const allCalls = Object.entries(calls) as [CallName, Call][];
export const publicCalls = allCalls.filter(([, call]) => call.style !== 'internal') as [
  PublicCallName,
  PublicCall,
][];

/** What a caller sends, the upload and the session aside. */
export type Input<N extends CallName> = z.input<Calls[N]['input']>;

/** The input once it has been read and cleaned. */
export type Parsed<N extends CallName> = z.output<Calls[N]['input']>;

type BodyOf<O> = O extends { body: infer Shape extends z.ZodRawShape }
  ? z.output<z.ZodObject<Shape>>
  : unknown;

/** One of a message call's named outcomes, without its message. */
export type OutcomeOf<N extends CallName> = Calls[N] extends {
  outcomes: infer Outcomes extends Record<string, Outcome>;
}
  ? { [Code in keyof Outcomes]: { code: Code } & BodyOf<Outcomes[Code]> }[keyof Outcomes]
  : never;

/** The JSON that a call answers with HTTP 2xx. A message call's bad field is such an answer. */
export type Reply<N extends CallName> = Calls[N] extends { style: 'message' }
  ? (OutcomeOf<N> | { code: 'INVALID_INPUT' }) & Omit<ProblemBody, 'code'>
  : Calls[N] extends { output: infer Output extends z.ZodType }
    ? z.output<Output>
    : never;
