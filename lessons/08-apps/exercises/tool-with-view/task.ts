import type { Task } from '../../../schema';

const task: Task = {
  title: 'Give a tool a view',
  kind: 'server',
  brief: [
    'A city’s bike server has three tools, and a finished page in `HTML`. Serve that page as the view of `find_bikes`. The page draws the result’s `structuredContent.stations`. It also loads an image from `https://maps.example/city/bikes.png`, and fetches `https://weather.example/v1/now`. Declare what it needs for those two, and nothing more.',
    'The text of `find_bikes` is useless without the view. Make it name each station in the area, with its number of bikes. Then decide who may call the other tools. `unlock_bike` is only for the view, and `close_account` is only for the model.',
  ],
  hints: [
    'Choose an address such as `ui://bikes/stations`. Put it in the tool’s declaration, as `_meta: { ui: { resourceUri } }`, and pass the same address to `server.registerResource(name, uri, {}, () => ({ contents: [...] }))`.',
    'The item in `contents` needs `uri`, `text` and the `mimeType` `text/html;profile=mcp-app`. The type in the list of resources is not enough.',
    "`visibility` also goes in a tool’s `_meta.ui`. It is an array, such as `['app']`.",
    "The domains go on the item in `contents`, as `_meta: { ui: { csp: { connectDomains, resourceDomains } } }`. A fetch is a connection, and an image is a resource. Write each origin with no path, as in `['https://maps.example']`.",
  ],
  ownProgram: {
    given:
      '`find_bikes` takes an `area`. The `north` has the stations Harbour, with 7 bikes, and Museum, with 12. The `south` has Market, with 3, and Stadium, with 9. Its `structuredContent.stations` lists the `name` and `bikes` of each. The checks do not call the other two tools, and any HTML page will do as the view.',
  },
};

export default task;
