import { Injectable } from '@nestjs/common';
import { searchableTerms, termsOfSearch } from '@veersetu/domain/input/search-terms';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import type { QueryFilter } from 'mongoose';
import { BloodRequest } from './request.schema.js';

/** 64 bits: enough that no two terms of a site share a mark. */
const MARK_LENGTH = 16;

/** Lets MongoDB find a request by words that it is never given. */
@Injectable()
export class SearchMarksService {
  constructor(
    private readonly keyring: Keyring,
    private readonly signer: Signer,
  ) {}

  of({ patient, hospital, city, reference, bloodGroup, forgotten }: BloodRequest): string[] {
    const { name, phone } = forgotten ? { name: '', phone: '' } : this.keyring.open(patient);
    return this.mark(searchableTerms([name, hospital, city, reference ?? ''], bloodGroup, phone));
  }

  filterFor(typed: string | undefined): QueryFilter<BloodRequest> {
    const marks = this.mark(termsOfSearch(typed ?? ''));
    return marks.length > 0 ? { searchMarks: { $all: marks } } : {};
  }

  private mark(terms: string[]): string[] {
    return terms.map((term) => this.signer.fingerprint(`search ${term}`).slice(0, MARK_LENGTH));
  }
}
