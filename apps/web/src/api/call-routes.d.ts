declare module 'virtual:call-routes' {
  import type { PublicCallName } from '@veersetu/contracts/calls';

  const routes: Record<PublicCallName, import('./call-route').CallRoute>;
  export default routes;
}
