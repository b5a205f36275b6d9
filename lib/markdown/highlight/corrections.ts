/** What Ace's grammars lack or get wrong, mostly the newer kinds of string. Each function changes a grammar in place. */
import { keywords, type Region, type Rule, region, rule, type States } from "./rules.ts";

const BLOCK_COMMENT: Region = { open: /\/\*/, close: /\*\//, token: "comment" };
const NESTED_COMMENT: Region = { ...BLOCK_COMMENT, nests: true };
const TRIPLE_QUOTED: Region = { open: /"""/, close: /"{3,}/, skip: /\\./ };
const LINE_COMMENT = rule("comment", /\/\/.*/);
const QUOTED = rule("string", /"(?:\\.|[^"\\])*"?/);
const CHARACTER = rule("string", /'(?:\\.[^']{0,8}|[^'\\][\udc00-\udfff]?)'/);
/** A string in which `${…}` may hold quotes. */
const INTERPOLATED = rule("string", /"(?:\\.|\$\$\{|\$\{(?:[^{}]|\{[^{}]*\})*\}|[^"\\])*"?/);
const BRACES = /\{(?:[^{}]|\{[^{}]*\})*\}/;

/** Puts rules first in the states that have one of these names, in the grammar or in one that it embeds. */
function prepend(states: States, names: RegExp, ...rules: Rule[]): void {
  for (const name of Object.keys(states)) if (names.test(name)) states[name] = [...rules, ...states[name]];
}

function add(states: States, ...rules: (Rule | Region)[]): void {
  states.start = [...rules.map((one) => ("open" in one ? region(states, one) : one)), ...states.start];
}

/** Like {@link add}, and drops the grammar's own rules for strings and comments, with all that change the state. */
function replace(states: States, ...rules: (Rule | Region)[]): void {
  states.start = states.start.filter(({ next, onMatch, token }) => !next && !onMatch && token !== "string");
  add(states, ...rules);
}

export function c(states: States): void {
  add(
    states,
    {
      open: /\b(?:u8|[uUL])?R"[^\s()\\]{0,16}\(/,
      close: /\)[^\s()\\"]{0,16}"/,
      closer: (text) => `)${text.slice(text.indexOf('"') + 1, -1)}"`,
    },
    rule("constant.numeric", /\b\d[\w.]*(?:'\w[\w.]*)+/),
    rule("string", /(?<=#\s*(?:include|import)\s*)<[^<>]*>/),
    rule("keyword", /^\s*#\s*[a-z_]+/),
    CHARACTER,
  );
}

export function csharp(states: States): void {
  add(
    states,
    { open: /\$*"{3,}/, close: /"{3,}/, closer: (text) => text.replaceAll("$", "") },
    { open: /\$?@\$?"/, close: /"/, skip: /""/ },
    rule("string", /\$"(?:\\.|\{\{|\{[^{}]*\}|[^"\\])*"?/),
    CHARACTER,
    keywords("record init required when yield get set nameof"),
  );
}

export function css(states: States): void {
  prepend(states, /^(?:css-)?start$/, rule("key", /::?[a-z-]+(?=[^;]*$)/));
  prepend(states, /^(?:css-)?(?:start|ruleset|media)$/, rule("string", /(?<=\burl\()[^"'()\s][^()]*/));
}

export function dockerfile(states: States): void {
  shell(states);
  add(states, rule("keyword", /^\s*(?:ARG|HEALTHCHECK|SHELL|STOPSIGNAL)\b|\bAS\b/));
}

export function go(states: States): void {
  add(states, CHARACTER);
}

export function graphql(states: States): void {
  add(
    states,
    TRIPLE_QUOTED,
    QUOTED,
    rule("constant.numeric", /\b\d[\d.]*/),
    keywords("query mutation subscription fragment on directive extend true false null"),
  );
}

export function hcl(states: States): void {
  replace(
    states,
    BLOCK_COMMENT,
    INTERPOLATED,
    rule("heredoc", /<<-?[A-Za-z_][\w-]*$/),
    rule("key", /\b[\w-]+(?=\s*=(?![=>]))/),
    rule("keyword", /^\s*[\w-]+(?=\s+["{])/),
    keywords("for in if null"),
  );
}

export function html(states: States): void {
  javascript(states);
  css(states);
}

/** Vue and Svelte: HTML with expressions in braces. */
export function template(states: States): void {
  html(states);
  prepend(states, /^start$|tag_stuff$/, rule("text", BRACES));
}

export function java(states: States): void {
  add(states, TRIPLE_QUOTED, CHARACTER);
}

export function javascript(states: States): void {
  // A slash after `i++` or `value!` divides, and one after `if (…)` starts a regular expression.
  prepend(
    states,
    /no_regex$/,
    rule("operator", /(?<=[\w)\]])(?:\+\+|--|!(?!=))/),
    rule("string", /(?<=\b(?:if|while) ?\([^()]*\) )\/(?![*/ ])(?:\\.|[^/\\])+\//),
  );
  // Three rules list the names of old browsers' members. They take a third of the grammar's time to compile.
  for (const name of Object.keys(states).filter((state) => /property$/.test(state)))
    states[name] = states[name].filter(({ regex }) => !(regex instanceof RegExp && regex.source.length > 500));
  // Type arguments and parameters are not JSX.
  prepend(states, /^jsxAttributes$/, rule("text", /(?<=<[\w.]+)<(?:[^<>]|<[^<>]*>)*>/));
  if (states.jsx)
    add(states, {
      regex: /<(?=(?:const )?\w+(?:\s*[,=]|\s+extends\s)|[A-Z]\w*>\((?:\)|\w+\??:))/,
      token: "operator",
      next: "no_regex",
    });
}

export function json(states: States): void {
  add(states, rule("string", /'(?:\\.|[^'\\])*'/), keywords("null"));
}

export function kotlin(states: States): void {
  replace(
    states,
    NESTED_COMMENT,
    LINE_COMMENT,
    { ...TRIPLE_QUOTED, skip: undefined },
    INTERPOLATED,
    CHARACTER,
    rule("text", /`[^`]*`/),
    keywords("package import by init"),
  );
}

/** Ace's grammar for Markdown brings the whole editor's configuration with it. */
export function markdown(states: States): void {
  add(
    states,
    { open: /^\s*(?:`{3,}(?=[^`]*$)|~{3,})/, close: /^\s*(?:`{3,}|~{3,})(?=\s*$)/, closer: (text) => text.trim() },
    { open: /<!--/, close: /-->/, token: "comment" },
    rule("keyword", /^#{1,6}\s.*/),
    rule("key", /^\s*(?:[-*+>]|\d+[.)])(?=\s)|\[[^[\]]*\](?=[(:[])/),
    rule("string", /`[^`]+`/),
    rule("constant", /\*\*[^*]+\*\*/),
  );
}

export function diff(states: States): void {
  add(states, rule("inserted", /^\+.*/), rule("deleted", /^-.*/), rule("key", /^@.*/));
}

export function php(states: States): void {
  html(states);
  prepend(states, /^php-start$/, rule("text", /#\[/), rule("heredoc", /<<<\s*["']?\w+["']?$/));
  // An excerpt has no `<?php`.
  states.first = [
    { regex: /^(?=\s*<|#!)/, token: "text", next: "start" },
    { regex: /^(?=\s*\S)/, token: "text", next: "php-start" },
  ];
}

export function powershell(states: States): void {
  add(states, { open: /'/, close: /'/, skip: /''/ });
}

export function python(states: States): void {
  replace(
    states,
    { open: /(?:\b[a-zA-Z]{1,2})?"""/, close: /"""/, skip: /\\./ },
    { open: /(?:\b[a-zA-Z]{1,2})?'''/, close: /'''/, skip: /\\./ },
    // An expression in an f-string may hold the string's own kind of quote.
    rule("string", /\b[rR]?[fFt][rR]?"(?:\\.|\{\{|\{[^{}"]*(?:"[^{}"]*"[^{}"]*)*\}|[^"\\{])*"/),
    rule("string", /\b[rR]?[fFt][rR]?'(?:\\.|\{\{|\{[^{}']*(?:'[^{}']*'[^{}']*)*\}|[^'\\{])*'/),
    // A backslash at the end of a line carries any string on to the next.
    { open: /(?:\b[rRbBuUfF]{1,2})?"(?=.)/, close: /"|$/, skip: /\\(?:.|$)/ },
    { open: /(?:\b[rRbBuUfF]{1,2})?'(?=.)/, close: /'|$/, skip: /\\(?:.|$)/ },
  );
}

export function ruby(states: States): void {
  add(
    states,
    rule("variable", /\$['"`]/),
    rule("heredoc", /(?<![\w)\]])<<(?:[-~]?(?:[A-Z_]\w*|'[^']+'|"[^"]+")|[-~]\w+)/),
  );
}

export function rust(states: States): void {
  add(states, { open: /\b[bc]?r#*"/, close: /"#*/, closer: (text) => `"${text.replace(/[^#]/g, "")}` }, CHARACTER);
}

export function shell(states: States): void {
  add(
    states,
    rule("operator", /<<<|(?<=\(\([^()]*)<</),
    rule("heredoc", /<<-?\s*(?:'[^']+'|"[^"]+"|\\?[A-Za-z_][\w.-]*)/),
    rule("variable", /\$\{[^{}"'`]*\}/),
    // Options and paths are words, whatever keywords and numbers they hold.
    rule("text", /(?<![\w./:@-])\w*[./:@-][\w./:@-]*/),
    {
      // Ace leaves `$(…)` at the first closing bracket, whatever that closes.
      regex: /[({]/,
      onMatch(_, state, stack) {
        if (stack.length > 0) stack.unshift(state, state);
        return "text";
      },
    },
  );
}

export function sql(states: States): void {
  replace(
    states,
    BLOCK_COMMENT,
    { open: /\b[eE]'/, close: /'/, skip: /\\.|''/ },
    // A backslash is no escape in standard SQL, but is in MySQL. What follows the quote tells which is meant.
    { open: /'/, close: /'/, skip: /''|\\\\|\\'(?=\w)/ },
    // The body of a function is SQL, and any other text between dollars is a string.
    rule("string", /\$\$[^$]*\$\$/),
    rule("string", /"[^"]*"|`[^`]*`/),
    rule("comment", /^\s*#\s.*/),
  );
}

export function swift(states: States): void {
  replace(
    states,
    NESTED_COMMENT,
    LINE_COMMENT,
    { open: /#+"(?:""$)?/, close: /"+#+/, closer: (text) => [...text].reverse().join("") },
    TRIPLE_QUOTED,
    rule("string", /"(?:\\\((?:[^()]|\([^()]*\))*\)|\\.|[^"\\])*"?/),
    keywords("async await actor throws throw rethrows try catch repeat some any"),
  );
}

export function toml(states: States): void {
  replace(
    states,
    rule("key", /^\s*\[[^\][,]+\](?=\s*(?:#|$))|^\s*\[\[[^\][,]+\]\]|(?<![\w.-])[\w.-]+(?=\s*=)/),
    TRIPLE_QUOTED,
    { open: /'''/, close: /'{3,}/ },
    QUOTED,
    rule("string", /'[^']*'?/),
  );
}

export function yaml(states: States): void {
  // A quote or `|` means something only at the start of a value, and `#` only after a space.
  const blockScalar = states.start.filter(({ next }) => next === "mlString");
  states.start = [];
  add(
    states,
    rule("comment", /(?<!\S)#.*/),
    rule("key", /(?:"(?:\\.|[^"\\])*"|'[^']*')(?=\s*:(?:\s|$))/),
    { open: /"/, close: /"/, skip: /\\./ },
    { open: /'/, close: /'/, skip: /''/ },
    ...blockScalar,
    rule("text", /[-?:](?!\S)|[[\]{},]/),
    rule("constant", /[&*!][^\s,[\]{}]+/),
    rule("key", /[^\s#:](?:[^\s:,[\]{}]|:(?=\S)| +(?=[^\s#:]))*(?= *:(?:\s|$))/),
    rule("constant", /(?:[-+]?\.?\d[\w.]*|true|false|True|False|yes|no|null|~)(?=\s*(?:[,\]}]|$)|\s+#)/),
    // A plain value. Only between brackets does a comma end it.
    rule("text", /(?<=^[^[{]*)\S(?:\S|\s+(?=[^\s#]))*|\S(?:[^\s,\]}]|\s+(?=[^\s#,\]}]))*/),
  );
}
