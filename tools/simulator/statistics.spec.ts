import { expect, test } from '@jest/globals';
import { aucOf, topFifthLift } from './statistics.js';

const scored = (scores: number[], happened: number[]) =>
  scores.map((score, index) => ({ score, happened: happened[index] === 1 }));

test('a score that tells nothing has an AUC of a half and no lift, whatever the order of its ties', () => {
  const alike = scored([1, 1, 1, 1, 1], [1, 1, 0, 0, 0]);
  expect([aucOf(alike), topFifthLift(alike)]).toEqual([0.5, 1]);
});

test('the AUC is the share of pairs that are in the right order', () => {
  const cases = scored([5, 4, 3, 2, 1], [1, 0, 1, 0, 0]);
  expect([aucOf(cases), topFifthLift(cases)]).toEqual([5 / 6, 2.5]);
});
