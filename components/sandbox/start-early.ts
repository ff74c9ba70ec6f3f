// The build puts this at the top of the playground's HTML, so the sandbox starts beside React.
import { lab } from '@/playground/content/scenarios/lab';
import { prepareSandbox } from './load-runtime';

// Somebody who brings a real server may never need a sandbox.
if (new URLSearchParams(location.search).get('scenario') !== lab.id) void prepareSandbox('sample');

// The first number to be formatted loads the locale, which is best done while scripts download.
setTimeout(() => (0).toLocaleString('en'));
