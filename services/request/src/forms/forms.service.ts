import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { FileStore } from '@veersetu/platform/files/file-store';
import { FormHolder } from './form-holder.js';

/** A hospital's form is shared by a patient's needs and their care circle, and goes with the last. */
@Injectable()
export class FormsService {
  constructor(
    private readonly discovery: DiscoveryService,

    private readonly files: FileStore,
  ) {}

  /** `letGo` clears the `formId` of the request or the circle that `holder` names. */
  async release(
    formId: string | null,
    holder: string,
    letGo: () => Promise<unknown>,
  ): Promise<void> {
    const removeUnshared = async (): Promise<void> => {
      if (formId && !(await this.isHeld(formId, holder))) await this.files.remove(formId);
    };
    // Before, so that a crash cannot orphan the form. After, in case two that share it go at once.
    await removeUnshared();
    await letGo();
    await removeUnshared();
  }

  async discardIfUnused(formIds: (string | null)[]): Promise<void> {
    for (const formId of formIds) {
      if (formId && !(await this.isHeld(formId))) await this.files.discard(formId);
    }
  }

  private async isHeld(formId: string, except = ''): Promise<boolean> {
    for (const { instance } of this.discovery.getProviders()) {
      if (instance instanceof FormHolder && (await instance.holdsForm(formId, except))) return true;
    }
    return false;
  }
}
