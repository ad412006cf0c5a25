import { withRunningSystem } from '../system/connect.js';

export function resetSecondFactor(username: string): Promise<void> {
  return withRunningSystem(async (serviceClient) => {
    const { removed } = await serviceClient.call('resetSecondFactor', { userName: username });
    console.log(
      removed
        ? `${username} is signed out, and can now sign in without a second factor and add a new one.`
        : `${username} has no second factor.`,
    );
  });
}
