import { LIMITS } from '@/playground/trace/limits';
import { defaultHost, defaultPort } from './serve/parse-serve-options';

const SERVE = `building-with-mcp [--port N] [--host H] [--no-open] [--config FILE] [--url URL] [-- COMMAND ARGS…]

Serves the Building with MCP course and playground, and opens it in your browser.

  --port N          The port to listen on; 0 takes any free one.
                    Default: ${defaultPort}, or another when that is busy.
  --host H          The address to listen on; 0.0.0.0 shares the site with your network,
                    and turns the bridge to real servers off. Default: ${defaultHost}.
  --no-open         Do not open a browser.
  -- COMMAND ARGS…  A server to run over stdio, and connect to at once.
  --url URL         A Streamable HTTP server to relay to, and connect to at once. Repeatable.
  --header "N: V"   A header for that server, such as "Authorization: Bearer …". Repeatable.
  --config FILE     Another host's list of servers. Each starts on a click. Repeatable.
  --allow ORIGIN    Another origin that the page may reach, such as a sign-in service. Repeatable.
  --watch PATH      Restart the server when this file, or code in this folder, is saved. Repeatable.
  --follow FILE     Draw a recording as it grows, and show the entry that makes a host write it.
                    A command after -- goes into that entry, and is not started.

More commands, each with a --help of its own:

  check             Check a server against the specification, by hand or in CI.
  record            Write down what another host and a server say to each other.
  review            Review servers before you install them.
  exercise          Grade a server of your own on one of the course's exercises.
  sample            Run a sample as a real server, for any host.`;

const SUBCOMMANDS = new Map(
  Object.entries({
    record: `building-with-mcp record FILE [--cwd FOLDER] -- COMMAND ARGS…

For a host's config, in place of a stdio server's command. It runs the server, passes everything on
unchanged, and adds the traffic to FILE with its secrets masked. --follow, check and review read it.

  --cwd FOLDER      Start the server there, as "uv run" and "python -m" need.`,

    check: `building-with-mcp check [--json] [--strict] [--call TOOL[=JSON]] (-- COMMAND ARGS… | --url URL | FILE)

Checks a server, or a trace or log of one, against the specification. It exits with 0 if everything
worked and no MUST was broken, with 1 on a failure or a broken MUST, and with 2 if it could not run.

  --call TOOL=JSON  Also call this tool, and print its result. Without it, none is called. Repeatable.
  --strict          Also fail on a broken SHOULD, and on a result with isError.
  --revision DATE   Speak this revision alone, such as 2025-11-25.
  --timeout SECONDS How long to wait for an answer, or for progress. Default: ${LIMITS.requestTime / 1000}.
  --migration       Say in full what a server of an older revision must change, and how.
  --json            Print the report as JSON.
  --trace FILE      Save the run, to import into the playground.
  --header "N: V"   A header for --url, such as "Authorization: Bearer …". Repeatable.`,

    review: `building-with-mcp review FILE [--connect [--yes]] [--json | --markdown] [--against RECORD]

Reviews servers before you install them. FILE is a config, a tools/list result, a trace or a log.
It exits with 1 on a change against the record, and with 2 if it could not run or compare everything.

  --connect         Start each server of the config and read its lists. It shows the command and
                    asks first, and calls no tool. Without it, nothing is started.
  --yes             Do not ask.
  --json            Print the review as JSON.
  --markdown        Print it as Markdown.
  --against RECORD  Show what has changed since the decisions in this record.
  --decide WORD     approve, restrict or reject. It needs --record, and may have --notes TEXT.
  --record RECORD   The file to keep the decision in. Its other decisions stay.
  --server NAME     Connect to, compare and decide on this server only. It also names the one server
                    of a tools/list result, a trace, a log or a bare entry.`,

    exercise: `building-with-mcp exercise [ID] [--json] [-- COMMAND ARGS…]

Grades a stdio server of your own, in any language, with the checks of one of the course's exercises.
It exits with 0 if all pass, with 1 if one fails, and with 2 if it could not run. With no command it
prints the task, and with no ID it lists the exercises.

  --json            Print the list, the task or the verdicts as JSON.`,

    sample: `building-with-mcp sample [NAME] [--http PORT] [--cors ORIGIN]

Lists the sample servers, or runs one as a real server for any host, over stdio.

  --http PORT       Serve Streamable HTTP on 127.0.0.1 instead; 0 takes any free port.
  --cors ORIGIN     Let web pages of this origin call it. Repeatable.`,
  }),
);

/** The help for the subcommand of that name, or else for the command itself. */
export function usageOf(name = ''): string {
  return `Usage: ${SUBCOMMANDS.get(name) ?? SERVE}`;
}
