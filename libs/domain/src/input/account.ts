import { USERNAME_LENGTH } from '../accounts/limits.js';
import { tidyLine, type Parser } from './text.js';

const MAX_EMAIL_LENGTH = 254;
const USERNAME = new RegExp(`^[A-Za-z0-9]{${USERNAME_LENGTH.min},${USERNAME_LENGTH.max}}$`);
const EMAIL = /^[\w'%+=-]+(\.[\w'%+=-]+)*@([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]+$/;

export const parseUsername: Parser<string> = (typed) => {
  const username = tidyLine(typed);
  return USERNAME.test(username) ? username : undefined;
};

export const parseEmail: Parser<string> = (typed) => {
  const email = tidyLine(typed).toLowerCase();
  return email.length <= MAX_EMAIL_LENGTH && EMAIL.test(email) ? email : undefined;
};
