// Libraries name `Buffer` in code that only Node runs, and Next would add a polyfill for it.
export const Buffer = undefined;
