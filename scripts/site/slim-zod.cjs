/**
 * A loader for zod's index files. Turbopack keeps every member of a namespace that is exported as
 * a whole, which here means 75 KB gzipped of locales and of parts that the site never calls.
 *
 * @param {string} source
 */
module.exports = (source) =>
  source
    .replace(/^export (\* as (core|locales) from .*|\{ .*z4? as default \};)$/gm, '')
    .replace(/^export \{ (fromJSONSchema|deepPartial) \}.*$/gm, '')
    .replace(/ (compile|withParser|ZodCompile\w+),/g, '');
