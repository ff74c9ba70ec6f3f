import { JSDOM } from 'jsdom';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { fileNameFor } from '@/components/progress-page/backup/author';
import { readCourse } from '@/lessons/read-course';
import { addFiles, countSeparately, MAX_FILES, removeFiles, useClass } from './class-store';
import { makeTable } from './class-table';
import { writeCsv } from './csv';
import { makeRoster } from './roster';
import { backupText, damageAt, nameAt, ROOM, SEATS } from './testing/room';

const course = await readCourse();
const { File, FileReader } = new JSDOM().window;

beforeEach(() => {
  vi.stubGlobal('FileReader', FileReader);
  useClass.setState(useClass.getInitialState(), true);
});

function shown() {
  const roster = makeRoster(useClass.getState().files);
  return {
    ...roster,
    table: makeTable(roster.people, course),
    names: roster.people.map(({ name }) => name),
    reasons: roster.leftOut.map(({ file, reason }) => `${file.fileName}: ${reason}`),
  };
}

async function drop(...files: { name: string; text }[]) {
  await addFiles(files.map(({ name, text }) => new File([text], name)));
  return shown();
}

const withHints = (name: string, hintsShown: number, fields = {}) => ({
  name,
  text: backupText({ exercises: { 'first-tool': { hintsShown } } }, {}, fields),
});
const by = (name: string, browserId: string, time = '10:00') => ({
  name,
  browserId,
  exportedAt: `2026-09-14T${time}:00Z`,
});

it('makes the right table of 300 backups, some damaged and one twice', async () => {
  await Promise.all([drop(...ROOM.slice(0, 120)), drop(...ROOM.slice(120))]);
  const { table, reasons, doubts } = shown();
  const present = SEATS.filter((seat) => !damageAt(seat));
  const seatsWith = (divisor: number, ...remainders: number[]) =>
    present.filter((seat) => remainders.includes(seat % divisor));

  expect(present).toHaveLength(293);
  expect(doubts).toEqual([
    expect.stringMatching(/^No name was put on 41 backups: “seat-7.json”, “seat-14.json”/),
  ]);
  expect(reasons).toEqual([
    ...SEATS.filter(damageAt).map((seat) =>
      expect.stringMatching(`^seat-${seat}.json: .*${damageAt(seat)[1]}`),
    ),
    'seat-14.json: It is the same as “seat-14.json”, which counts once.',
  ]);

  expect(table.people).toHaveLength(present.length);
  for (const seat of present) {
    const { stuck, lessons, work } = table.people.find(({ name }) => name === nameAt(seat));
    const inLesson1 = Number([0, 3].includes(seat % 4)) + Number(seat % 6 < 3);
    expect(lessons.map(({ finished }) => finished)).toEqual(
      [inLesson1, Number(seat % 3 === 1)].concat(Array(course.lessons.length - 2).fill(0)),
    );
    expect(stuck.map(({ key }) => key)).toEqual([
      ...([1, 2].includes(seat % 4) ? ['exercise/first-tool'] : []),
      ...(seat % 3 === 0 ? ['exercise/retry-loop'] : []),
      ...(seat % 10 === 0 ? ['case/buses'] : []),
    ]);
    expect(work[0]).toMatchObject({
      detail: ['Solved', 'Stuck', 'Stuck, 2 hints', 'Revealed, 1 hint'][seat % 4],
      source: `// Seat ${seat}`,
    });
  }

  expect(
    table.exercises.map(({ key, stuck, revealed, solved }) => [
      key,
      stuck.map(({ name }) => name).sort(),
      revealed,
      solved,
    ]),
  ).toEqual([
    [
      'exercise/first-tool',
      seatsWith(4, 1, 2).map(nameAt).sort(),
      seatsWith(4, 3).length,
      seatsWith(4, 0).length,
    ],
    ['exercise/retry-loop', seatsWith(3, 0).map(nameAt).sort(), 0, seatsWith(3, 1).length],
    ['case/buses', seatsWith(10, 0).map(nameAt).sort(), 0, 0],
  ]);

  expect(table.questions).toMatchObject([
    {
      key: 'checkpoint/building-a-server/wrong-arguments',
      answered: seatsWith(5, 0, 1, 2, 3).length,
      missed: seatsWith(5, 1, 2, 3).length,
      rightAnswer: expect.stringContaining('in the schema'),
      wrongAnswers: [
        { text: expect.stringContaining('in a comment'), chosen: seatsWith(5, 1, 2).length },
        { text: expect.stringContaining('as a resource'), chosen: seatsWith(5, 3).length },
      ],
    },
    {
      key: 'prediction/a-missing-resource',
      answered: seatsWith(6, 0, 1, 2).length,
      missed: seatsWith(6, 0, 1).length,
      wrongAnswers: [{ chosen: seatsWith(6, 0).length }],
    },
  ]);
  expect(writeCsv(table, 'people').trimEnd().split('\r\n')).toHaveLength(1 + 293);
});

describe('who is who', () => {
  const early = withHints('early.json', 1, by('Ada', 'a', '09:00'));
  const late = withHints('late.json', 2, by('ada', 'a', '11:00'));

  it.each([
    [early, late],
    [late, early],
  ])('counts the newer export of one person, in either order', async (...files) => {
    const { table, reasons } = await drop(...files);
    expect(table.people.map(({ stuck }) => stuck[0].detail)).toEqual(['Stuck, 2 hints']);
    expect(reasons).toEqual(['early.json: ada exported again, and the newer file counts.']);
  });

  it('does not bring back an earlier export when its person is removed', async () => {
    const { people } = await drop(early, late, withHints('bo.json', 1));
    removeFiles(people[0].files);
    expect(shown()).toMatchObject({ names: ['bo'], reasons: [] });
  });

  it.each([
    ['one name in two browsers', by('Sam', 'a'), by('Sam', 'b', '11:00')],
    ['one name, written in by hand', { name: 'Sam' }, { name: 'Sam' }],
    ['one name, and a time that is none', by('Sam', 'a'), by('Sam', 'a', 'noon')],
    ['no name, and one file name', {}, {}],
  ])('keeps two people apart with %s, and says so', async (_, first, second) => {
    const roster = await drop(withHints('Sam.json', 1, first), withHints('Sam.json', 2, second));
    expect(roster).toMatchObject({ names: ['Sam #1', 'Sam #2'], reasons: [] });
    expect(roster.doubts[0]).toContain('2 backups go by “Sam”');
  });

  it('gives a row to each of a pair who share a browser, and says so', async () => {
    const files = ['Ada', 'Bo'].map((name) => withHints('pair.json', 1, by(name, 'a')));
    expect(await drop(...files)).toMatchObject({
      names: ['Ada', 'Bo'],
      reasons: [],
      doubts: ['“Ada” and “Bo” came from one browser. Each has a row.'],
    });
  });

  it('has no doubt about two named people who did the same', async () => {
    const files = ['Ada', 'Bo'].map((name) => withHints('mine.json', 1, by(name, name)));
    expect(await drop(...files)).toMatchObject({ names: ['Ada', 'Bo'], reasons: [], doubts: [] });
  });

  it('calls a backup with no name by what its file name adds to the usual one', async () => {
    const files = ['', ' (1)', '(2)', '-ada', ' Bo'].map((end, at) =>
      withHints(`building-with-mcp-backup${end}.json`, at),
    );
    expect((await drop(...files)).names).toEqual([
      'ada',
      'Bo',
      'No name',
      'No name (1)',
      'No name (2)',
    ]);
  });

  it.each(['ada.json', 'ada (1).json', 'ada(2).json', 'ada - Copy.json', 'ada copy 2.json'])(
    'takes %s for a copy of ada.json, until it is told otherwise',
    async (name) => {
      const { names, leftOut } = await drop(withHints(name, 1), withHints('ada.json', 1));
      expect(names).toEqual(['ada']);
      expect(leftOut).toMatchObject([{ mayBeAnother: true }]);

      countSeparately(leftOut[0].file);
      expect(shown().people).toHaveLength(2);
    },
  );

  it.each([
    ['renamed', {}],
    ['exported again with a name', by('bo', 'b')],
  ])('counts the same work twice if it was %s, and says so', async (_, fields) => {
    const { names, doubts } = await drop(withHints('ada.json', 1), withHints('bo.json', 1, fields));
    expect(names).toEqual(['ada', 'bo']);
    expect(doubts[0]).toBe('“ada” and “bo” hold exactly the same work. Each has a row.');
  });
});

it('names an oversized file, and refuses a drop that is too large without losing the table', async () => {
  const huge = { name: 'huge.json', text: backupText().padEnd(5 * 2 ** 20 + 1) };
  const before = await drop(huge, withHints('ada.json', 1));
  expect(before.reasons).toEqual(['huge.json: It is larger than the limit of 5 MB.']);

  const after = await drop(...Array(MAX_FILES - 1).fill(withHints('bo.json', 1)));
  expect(after.names).toEqual(['ada']);
  expect(useClass.getState().refusal).toContain('1,000 files at most');
});

describe('a backup that was saved again on its way', () => {
  const { name, text: written } = ROOM[29];
  const text = written.replace('Learner 30', 'Zoë Ng');
  const json = JSON.parse(text);
  const at = (time: string) => text.replace('2026-09-14T15:30:00Z', time);

  it.each([
    ['a byte order mark', `\uFEFF${text}`],
    ['Windows line ends', text.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['one line', JSON.stringify(json)],
    ['its fields in another order', JSON.stringify({ code: json.code, ...json })],
    ['a field of its own', JSON.stringify({ ...json, seat: 30 })],
    ['a decomposed accent', text.normalize('NFD')],
    ['spaces around the name', text.replace('Zoë Ng', ' Zoë\u00a0Ng ')],
    ['a space in its time', at('2026-09-14 15:30:00Z')],
    ['its time in another zone', at('2026-09-14T21:00:00+05:30')],
    ['no colon in its zone', at('2026-09-14T16:30:00+0100')],
  ])('reads the same with %s', async (_, variant) => {
    const clean = writeCsv((await drop({ name, text })).table, 'people');
    expect(clean).toContain('"Zoë Ng","seat-30.json","2026-09-14T15:30:00.000Z","A first tool | ');

    removeFiles(useClass.getState().files);
    expect(writeCsv((await drop({ name, text: variant })).table, 'people')).toBe(clean);
  });

  it.each([
    ['a Markdown fence', `\`\`\`json\n${text}\`\`\``, 'not JSON'],
    ['a comment', `// Mine\n${text}`, 'not JSON'],
    ['a comma at the end', text.replace(/\n}\n$/, ',\n}'), 'not JSON'],
    [
      'a number in quotes',
      text.replace('"hintsShown": 2', '"hintsShown": "2"'),
      'damaged at "exercises.first-tool"',
    ],
    [
      'null for a number',
      text.replace('"hintsShown": 2', '"hintsShown": null'),
      'damaged at "exercises.first-tool"',
    ],
  ])('is left out with %s, and the cause', async (_, variant, cause) => {
    expect(await drop({ name, text: variant })).toMatchObject({
      names: [],
      reasons: [expect.stringMatching(`^seat-30.json: .*${cause}`)],
    });
  });
});

describe('the CSV', () => {
  it.each([
    ['Zoë 李', '"Zoë 李"'],
    ['Ng, "Zo"', '"Ng, ""Zo"""'],
    ['=1+1', `"'=1+1"`],
    ['+1', `"'+1"`],
    ['-1', `"'-1"`],
    ['@SUM(A1)', `"'@SUM(A1)"`],
    ['＝1', `"'＝1"`],
    [' \t=1', `"'=1"`],
    ['a;=1', `"a;'=1"`],
    ['a;"=1', `"a;'""=1"`],
  ])('writes %j as text, whether it names a person or a file', async (text, cell) => {
    const { table } = await drop(withHints(text, 1, { name: text, exportedAt: text }));
    const rowOf = (part) => writeCsv(table, part).split('\r\n')[1];
    expect(rowOf('people')).toContain(`${cell},${cell},,"A first tool",0,`);
    expect(rowOf('exercises')).toBe(`1,"A first tool",1,0,0,${cell}`);
  });

  it.each(['people', 'exercises'] as const)(
    'of %s masks a key that was pasted for a name',
    async (part) => {
      const key = 'sk-proj-Abcdefghij0123456789';
      const { table } = await drop(
        withHints(fileNameFor(key), 1, { name: key, exportedAt: key }),
        withHints(fileNameFor('Zoë McDonald-O’Neill 2'), 2, by('Zoë McDonald-O’Neill 2', 'z')),
      );
      const csv = writeCsv(table, part);
      expect(csv).not.toMatch(/bcdefghij/);
      expect(csv.match(/masked-\d/g)).toHaveLength(part === 'people' ? 2 : 1);
      expect(csv).toContain('Zoë McDonald-O’Neill 2');
    },
  );

  it('starts with the mark by which Excel knows UTF-8, and lines its columns up', async () => {
    const { table } = await drop(...ROOM.slice(0, 3));
    expect(writeCsv(table, 'people')).toMatch(/^\uFEFF"Person","File"/);
    expect(writeCsv(table, 'questions')).toMatch(
      /question 1",".*",3,3,".*in the schema.*",".*in a comment.*",2\r\n/,
    );
    for (const part of ['people', 'exercises', 'questions'] as const) {
      const rows = writeCsv(table, part).trimEnd().split('\r\n');
      const widths = rows.map((row) => row.replace(/"[^"]*"/g, '').split(',').length);
      expect(new Set(widths).size).toBe(1);
    }
  });
});
