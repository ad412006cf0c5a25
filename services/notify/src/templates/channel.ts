/** Each channel has a queue of the same name. */
export type Channel = 'mail' | 'push' | 'sms';
