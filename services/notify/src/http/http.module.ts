import { Module } from '@nestjs/common';
import { DnsResolver } from './safe-http-client.js';

@Module({
  providers: [DnsResolver],
  exports: [DnsResolver],
})
export class HttpModule {}
