# Install the project, and open it in the playground.
npm install
node /path/to/clone/cli/bin.js --watch src \
  -- node_modules/.bin/tsx src/main.ts


# Wait for a host, and draw what it sends.
node /path/to/clone/cli/bin.js --follow traffic.jsonl \
  -- node_modules/.bin/tsx src/main.ts
