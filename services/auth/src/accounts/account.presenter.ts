import { Injectable } from '@nestjs/common';
import type { Reply } from '@veersetu/contracts/calls';
import type { AccountView } from '@veersetu/contracts/calls/accounts';
import type { Account } from './account.schema.js';
import { AccountsService } from './accounts.service.js';

const PHONE_END = 4;

@Injectable()
export class AccountPresenter {
  constructor(private readonly accountsService: AccountsService) {}

  own(account: Account): AccountView {
    return { ...this.internal(account), email: account.email ?? '' };
  }

  listed(account: Account): Reply<'searchAccounts'>['items'][number] {
    const view = this.internal(account);
    return {
      ...view,
      email: view.email ?? '',
      phoneEnd: view.phone?.slice(-PHONE_END) ?? null,
      joinedAt: account.createdAt.toISOString(),
    };
  }

  internal(account: Account): Reply<'getAccount'> {
    const {
      _id: uid,
      userName,
      email,
      pendingEmail,
      role,
      language,
      bloodGroup,
      suspended,
    } = account;
    const phone = this.accountsService.phoneOf(account);
    return { uid, userName, email, phone, pendingEmail, role, language, bloodGroup, suspended };
  }
}
