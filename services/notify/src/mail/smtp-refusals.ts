import { SendFailure } from '../deliveries/send-failure.js';

/** No such mailbox, domain or syntax; moved; a domain that takes no mail; disabled. */
const RECIPIENT_CODES = /(?<![\d.])5\.(1\.(1|2|3|6|10)|2\.1)(?![\d.]*\d)/;
const RECIPIENT_WORDS = /user unknown|unknown user|no such (user|mailbox)/i;
/** Too large, or content that cannot be delivered. */
const MESSAGE_CODES = /^552\b|(?<![\d.])5\.(3\.4|6\.\d)/;
const LOGIN_CODES = [530, 534, 535];

/** Most refusals of a recipient are about us: our login, our sender, our quota. These are not. */
export const blamesRecipient = (reply: string): boolean =>
  (RECIPIENT_CODES.test(reply) || RECIPIENT_WORDS.test(reply)) && !/\bsender\b/i.test(reply);

interface SmtpError {
  message: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** What a mail server's answer means for the mail, for its address and for the operator. */
export function failureOf({
  message,
  command,
  response = '',
  responseCode = 0,
}: SmtpError): SendFailure {
  // Servers quote the address in their refusals, and this text is logged and stored.
  const text = message.replace(/\S+@\S+/g, '[address]');
  const isAboutMail = command === 'RCPT TO' || command === 'DATA';
  if (responseCode === 0 && !isAboutMail) return new SendFailure('outage', text);
  if (responseCode < 500) return new SendFailure('later', text);

  const reply = response.replace(/\S+@\S+/g, '');
  if (isAboutMail && blamesRecipient(reply)) return new SendFailure('badAddress', text);
  if (isAboutMail && MESSAGE_CODES.test(reply)) return new SendFailure('rejected', text);
  return new SendFailure('later', text, LOGIN_CODES.includes(responseCode) ? 'account' : 'refused');
}
