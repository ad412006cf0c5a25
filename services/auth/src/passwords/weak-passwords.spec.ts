import { expect, test } from '@jest/globals';
import { weaknessOf } from './weak-passwords.js';

const owner = { login: 'kavya94', email: 'kavya.raman@example.org' };

test.each([
  'password',
  'QwertyUiop',
  'India@123',
  'Sachin@1990',
  'ｐａｓｓｗｏｒｄ',
  '87654321',
  'abcdefgh',
  'xyzxyzxyz',
  '        ',
])('"%s" is common', (password) => {
  expect(weaknessOf(password, owner)).toBe('commonPassword');
});

test.each([
  'VeerSetu',
  'veer-setu@2026',
  'वीरसेतु@2026',
  'Kavya94kavya94',
  'kavya.raman@example.org',
  'RamanKavya#1',
  'kavya94password',
])('"%s" is made of what a guesser knows', (password) => {
  expect(weaknessOf(password, owner)).toBe('personalPassword');
});

test.each([
  'correct horse battery',
  'kavya paints nine boats',
  'नीला घड़ा सात पतंग',
  'u7#Kq2vx',
  '7302958164',
])('"%s" will do', (password) => {
  expect(weaknessOf(password, owner)).toBeUndefined();
});
