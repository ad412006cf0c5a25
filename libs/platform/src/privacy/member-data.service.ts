import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { FileStore } from '../files/file-store.js';
import { MemberData, type DataSubject, type JoinedAccounts } from './member-data.js';

interface NestModule {
  isGlobal: boolean;
  imports: ReadonlySet<NestModule>;
}

/** Nest makes every module import the root, which imports them all, so that one is left out. */
function countDependencies(module: NestModule | undefined): number {
  const reached = new Set(module && [module]);
  for (const { imports } of reached) {
    for (const imported of imports) if (!imported.isGlobal) reached.add(imported);
  }
  return reached.size;
}

/** Finds the MemberData of every feature in a service, and runs them as one. */
@Injectable()
export class MemberDataService {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly files: FileStore,
  ) {}

  async export(member: DataSubject): Promise<Record<string, unknown>> {
    const features = this.features();
    const sections = {};
    for (const feature of features) Object.assign(sections, await feature.export(member));

    const uploads = await Promise.all(features.flatMap((it) => it.documentIds?.(member) ?? []));
    if (uploads.length === 0) return sections;
    return { ...sections, documents: await this.files.exported(uploads.flat()) };
  }

  async erase(member: DataSubject): Promise<void> {
    for (const feature of this.features()) await feature.erase(member);
  }

  async merge(accounts: JoinedAccounts): Promise<void> {
    for (const feature of this.features()) await feature.merge?.(accounts);
    await this.erase({ uid: accounts.from, mark: null, phoneMark: null });
  }

  /** A feature comes before those that it imports, so it stops making work for them first. */
  private features(): MemberData[] {
    return this.discovery
      .getProviders()
      .filter(({ instance }) => instance instanceof MemberData)
      .sort((a, b) => countDependencies(b.host) - countDependencies(a.host))
      .map(({ instance }) => instance as MemberData);
  }
}
