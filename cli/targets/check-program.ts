import which from 'which';
import { CommandError } from '../command-error';

/** Refuses at launch what could only fail later, in the page. */
export function checkProgram(command: string): void {
  if (which.sync(command, { nothrow: true }) === null)
    throw new CommandError(noSuchProgram(command));
}

export function noSuchProgram(command: string): string {
  const variable = /^(\w+)=/.exec(command)?.[1];
  if (variable)
    return `${variable}=… is a variable, not a program. Put it before the whole command.`;
  // What follows a space may be a key.
  const [first = '', ...rest] = command.split(/\s/);
  return rest.length > 0
    ? `There is no program called "${first} …". Give the program and each argument as separate words, with no quotes round them all.`
    : `There is no program called "${command}". Install it, or give its full path.`;
}
