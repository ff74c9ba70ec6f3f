import { expect, it } from 'vitest';
import { isRight, objectionsTo } from './grade-diagnosis';

const file = {
  suspects: ['early', 'first', 'late', 'error'].map((id) => ({ id })),
  first: 'first',
  culprit: 'client',
  notFirst: { error: 'It only shows here.' },
  notAtFault: { server: 'It did as it was told.' },
};

it.each([
  ['first', 'client', {}],
  ['error', 'client', { toMessage: 'It only shows here.' }],
  ['early', 'client', { toMessage: expect.stringContaining('Look later') }],
  ['late', 'client', { toMessage: expect.stringContaining('Look earlier') }],
  ['first', 'server', { toCulprit: 'It did as it was told.' }],
])('marking %s and blaming the %s meets %j', (message, culprit, objections) => {
  expect(objectionsTo({ message, culprit }, file)).toEqual(objections);
  expect(isRight({ message, culprit }, file)).toBe(Object.keys(objections).length === 0);
});
