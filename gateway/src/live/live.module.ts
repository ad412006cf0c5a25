import { Module } from '@nestjs/common';
import { RequestChanges } from '@veersetu/platform/redis/request-changes';
import { LiveRoutes } from './live-routes.js';

@Module({ providers: [RequestChanges, LiveRoutes] })
export class LiveModule {}
