// A downloaded project has this function. The declaration gives `forecast.ts` its types here.
import type { TestContext } from 'node:test';
import type { Client } from '@modelcontextprotocol/client';

export function connect(t: TestContext): Promise<Client>;
