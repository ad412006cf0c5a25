import { withRunningSystem } from '../system/connect.js';

export function resetSecondFactor(userName: string): Promise<void> {
  return withRunningSystem(async (serviceClient) => {
    const { removed } = await serviceClient.call('resetSecondFactor', { userName });
    console.log(
      removed
        ? `${userName} is signed out, and can now sign in without a second factor and add a new one.`
        : `${userName} has no second factor.`,
    );
  });
}
