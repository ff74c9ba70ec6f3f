interface Format {
  name: string;
  example: string;
}

/** The string formats that a form can explain. None of them can hold a newline. */
export const FORMATS: ReadonlyMap<string, Format> = new Map([
  ['email', { name: 'an email address', example: 'name@example.com' }],
  ['uri', { name: 'a full address', example: 'https://example.com' }],
  ['date', { name: 'a date', example: '2026-07-28' }],
  ['time', { name: 'a time with its zone', example: '19:30:00Z' }],
  ['date-time', { name: 'a date and time with its zone', example: '2026-07-28T19:30:00Z' }],
  ['duration', { name: 'a duration', example: 'PT1H30M' }],
  ['hostname', { name: 'a host name', example: 'example.com' }],
  ['ipv4', { name: 'an IPv4 address', example: '192.0.2.1' }],
  ['ipv6', { name: 'an IPv6 address', example: '2001:db8::1' }],
  ['uuid', { name: 'a UUID', example: '123e4567-e89b-42d3-a456-426614174000' }],
]);
