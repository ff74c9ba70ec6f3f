import type { SortSet } from '../schema';

const sort: SortSet = {
  id: 'what-finds-the-fault',
  prompt: 'The three steps run in this order. Which step is the first that can find this fault?',
  takeaway:
    'Your tests know what the answers should be. `check` knows the protocol, and starts a real process. Only a trial in an empty folder runs what your users will get. No step replaces another.',
  bins: [
    { id: 'test', label: 'A test in process' },
    { id: 'check', label: '`check` on the build' },
    { id: 'trial', label: 'A trial of the tarball' },
  ],
  cards: [
    {
      id: 'banner',
      text: 'The entry point prints “Server started” on stdout',
      bin: 'check',
      explanation: '`check` starts the real process, and reads every line of its stdout.',
      whyNot: {
        test: 'A test in process does not run the entry point, and its messages do not use stdout.',
        trial: 'The trial would show the line too, but an earlier step already starts the process.',
      },
    },
    {
      id: 'fahrenheit',
      text: 'The field `celsius` holds degrees Fahrenheit',
      bin: 'test',
      explanation: 'The message is valid. Only a test that knows the right number can object.',
      whyNot: {
        check: 'The value is a number, as the schema says. No rule of the protocol is broken.',
        trial: 'The installed server starts and answers. Nothing there knows the right number.',
      },
    },
    {
      id: 'dev-dependency',
      text: 'A library that you import is only in `devDependencies`',
      bin: 'trial',
      explanation:
        'npm does not install your `devDependencies` for your users. So the import fails in the installed copy.',
      whyNot: {
        test: 'The tests run in your project, where npm has installed both kinds of dependency.',
        check: 'The build runs in your project’s folder, so it finds the library there.',
      },
    },
    {
      id: 'no-flag',
      text: 'An unknown city gets an apology, with no `isError`',
      bin: 'test',
      explanation: 'Your test knows that this call should fail, so it can require `isError`.',
      whyNot: {
        check: 'To a program that does not know your cities, the apology looks like a success.',
        trial: 'The way in which the server is installed does not change this answer.',
      },
    },
    {
      id: 'not-packed',
      text: '`files` in `package.json` leaves out the build',
      bin: 'trial',
      explanation: 'The build is on your disk but not in the tarball, so the installed copy fails.',
      whyNot: {
        test: 'The tests import your source, and never look at the build.',
        check: 'The build is still in your folder, so it starts there.',
      },
    },
    {
      id: 'crash-at-start',
      text: 'The entry point throws before it serves anything',
      bin: 'check',
      explanation: '`check` reports that the process exited, and shows what it printed.',
      whyNot: {
        test: 'A test in process imports the server’s factory, and never runs the entry point.',
        trial: 'The installed copy would fail too, but you can learn this before you pack it.',
      },
    },
  ],
};

export default sort;
