const GMAIL = ['gmail.com', 'googlemail.com'];

/**
 * Many spellings reach one inbox: any `+tag`, and at Gmail any dots. This is for counting mails
 * only, since another provider may give two of them to different people.
 */
export function canonicalEmail(email: string): string {
  const [local = '', domain = ''] = email.split('@');
  const untagged = local.replace(/\+.*/, '');
  return GMAIL.includes(domain)
    ? `${untagged.replaceAll('.', '')}@gmail.com`
    : `${untagged}@${domain}`;
}
