import { Module } from '@nestjs/common';
import { WebAppRoutes } from './web-app-routes.js';

@Module({
  providers: [WebAppRoutes],
})
export class WebModule {}
