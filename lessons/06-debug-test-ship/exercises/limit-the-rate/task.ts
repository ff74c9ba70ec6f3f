import type { Task } from '../../../schema';

const task: Task = {
  title: 'Limit the rate',
  kind: 'server',
  brief: [
    'Each call of `send_text` costs you money. Let the tool send at most 3 texts in any 60 seconds, for all callers together. A text stops counting exactly 60 seconds after it was sent.',
    'Over the limit, send nothing and return a tool error. Its text must say how many seconds remain until a call will work, rounded up to a whole number. A refused call does not count. Leave `count_sent` as it is: the checks use it to see what was sent. They call over HTTP, and move the clock that `Date.now()` reads.',
  ],
  hints: [
    'Over HTTP, `createServer` runs for every request. Keep your records outside it, as the starter keeps `sent`.',
    'Keep the time of each text. At each call, drop the times that are 60,000 ms old or older. If 3 are left, refuse.',
    'The oldest time that is left decides the wait: `Math.ceil((oldest + 60_000 - now) / 1000)`. Add the new time only after you have decided to send.',
  ],
  ownProgram: { whyNot: 'Its checks move the server’s clock.' },
};

export default task;
