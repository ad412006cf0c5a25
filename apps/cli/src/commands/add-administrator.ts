import { withRunningSystem } from '../system/connect.js';

export function addAdministrator(username: string, email: string): Promise<void> {
  return withRunningSystem(async (serviceClient, { inboxUrl }) => {
    const { promoted } = await serviceClient.call('addAdministrator', {
      userName: username,
      email,
    });
    if (promoted) {
      console.log(`${username} already had an account, and is now an administrator.`);
      return;
    }
    console.log(`${username} is an administrator. A link to set the password goes to ${email}.`);
    if (inboxUrl) console.log(`SMTP_URL is not set, so read that mail at ${inboxUrl}`);
  });
}
