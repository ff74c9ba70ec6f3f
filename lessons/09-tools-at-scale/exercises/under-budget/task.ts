import type { Task } from '../../../schema';

const task: Task = {
  title: 'Bring a server under its budget',
  kind: 'server',
  brief: [
    'A support team uses this server for one job. They find a customer’s orders with `find_orders`, and then ask `track_order` where one order is. The server does the job, but it wastes many tokens. Remove the tools that the job does not need. The checks name each budget, and estimate tokens as the Context tab does.',
    'Make `find_orders` return a page, as JSON in its text: `{ orders, nextCursor }`. The job needs only the `id` and the `status` of each order. The model passes `nextCursor` back as the argument `cursor`, and the last page has no `nextCursor`. Answer an unknown cursor with a tool error.',
    'Make `track_order` return only the newest scan, which is the last line of the log. Add a `resource_link` block, with a `uri` and a `name`, that leads to the whole log. The server already has a resource for the log.',
  ],
  hints: [
    'Delete the `for` loop. In `find_orders`, add `cursor: z.string().optional()` to the schema, and use `slice` and `map` on the orders.',
    'The cursor can be the `id` of the first order on the next page. `findIndex` then gives the start of the page, or `-1` for a cursor that you never issued. Eight orders fit on a page.',
    "Return two blocks from `track_order`: a `text` block, and a block with `type: 'resource_link'`, a `name`, and a `uri` such as `orders://logs/A100`.",
  ],
  ownProgram: { whyNot: 'The checks compare each result with the orders in the starter’s code.' },
};

export default task;
