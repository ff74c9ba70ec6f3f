import type { Entry, Tour } from '../sample';

export const kiosk = {
  title: 'A view that oversteps',
  purpose: 'MCP Apps. Call `show_order` and press both of its buttons. Then call `show_menu`.',
  extensions: ['apps'],
  isBroken: true,
} satisfies Entry;

export const tour: Tour = ({ call, press }) => [
  call('show_order'),
  press('Refund'),
  press('Offers'),
  call('show_menu'),
];
