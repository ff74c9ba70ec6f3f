# Install the project, and open it in the playground.
npm install
node /path/to/clone/cli/bin.js --watch src \
  -- node_modules/.bin/tsx src/main.ts


# Wait for a host, and draw what it sends.
node /path/to/clone/cli/bin.js --follow traffic.jsonl \
  -- node_modules/.bin/tsx src/main.ts


# Check the types, and run every test.
npm run typecheck
npm test


# Give the project its own copy of the command.
mkdir vendor
npm pack /path/to/clone --pack-destination vendor
npm install --save-dev ./vendor/building-with-mcp-*.tgz
npm run check


# Start the build, as it would run behind a proxy.
npm run build
PORT=8080 PUBLIC_ORIGIN=https://weather.example \
  node bin.js --http


# In a second terminal: a check, then a wrong Host.
node /path/to/clone/cli/bin.js check \
  --url http://127.0.0.1:8080/mcp
curl -H 'Host: other.example' http://127.0.0.1:8080/mcp


# Pack the server, and try it in an empty folder.
npm pack
mkdir ../trial
cd ../trial
npm init -y
npm install ../weather-server/*-1.0.0.tgz
node /path/to/clone/cli/bin.js check --strict \
  --call 'forecast={"city":"Lisbon"}' \
  -- node_modules/.bin/weather-server
