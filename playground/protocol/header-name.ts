/** A header's name is what RFC 9110 calls a `token` (section 5.6.2). */
export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
