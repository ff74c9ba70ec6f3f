import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { importDirections } from './scripts/lint/import-directions.js';

const tests = ['**/*.test.{ts,tsx}', '**/*.slow.ts', 'e2e/**', '**/testing/**'];
const inTemplates = {
  allowNumber: true,
  allowAny: false,
  allowBoolean: false,
  allowNullish: false,
  allowRegExp: false,
};

export default defineConfig(
  globalIgnores([
    '.next',
    'deploy',
    'dist',
    'out',
    'next-env.d.ts',
    'playground/generated',
    'playwright-report',
    'public/monaco',
    'public/runtimes',
    'test-results',
  ]),
  {
    extends: [js.configs.recommended, tseslint.configs.strict],
    plugins: { project: { rules: { 'import-directions': importDirections } } },
    rules: { 'project/import-directions': 'error' },
  },
  {
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['**/*.{ts,tsx}', '{cli,scripts}/**/*.js'],
    ignores: tests,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', inTemplates],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // Every class of a CSS module is typed `string | undefined`, and templates join classes.
    files: ['**/*.tsx'],
    ignores: tests,
    rules: {
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { ...inTemplates, allowNullish: true },
      ],
    },
  },
  {
    // This sample is there to show deprecated logging, and learners read it as it stands.
    files: ['playground/content/samples/harbour/server.ts'],
    rules: { '@typescript-eslint/no-deprecated': 'off' },
  },
  {
    // Node's runner waits for each `test()` itself, and learners copy this file as it stands.
    files: ['lessons/06-debug-test-ship/test/forecast.ts'],
    rules: { '@typescript-eslint/no-floating-promises': 'off' },
  },
  {
    files: ['e2e/*.spec.ts'],
    rules: {
      'no-restricted-properties': ['error', { property: 'tap', message: 'Use tap() in fixtures.' }],
    },
  },
  {
    // Leaving a property out with `{ dropped, ...kept }` is a use of its name.
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['{app,components,lessons}/**/*.{ts,tsx}', '*.tsx'],
    extends: [reactHooks.configs.flat.recommended],
  },
);
