/** Ace's tokenizer and grammars. A grammar is a function, which costs nothing until it is called. */
/// <reference path="./ace-modules.d.ts" />
import c from "ace-code/src/mode/c_cpp_highlight_rules.js";
import csharp from "ace-code/src/mode/csharp_highlight_rules.js";
import css from "ace-code/src/mode/css_highlight_rules.js";
import dockerfile from "ace-code/src/mode/dockerfile_highlight_rules.js";
import glsl from "ace-code/src/mode/glsl_highlight_rules.js";
import go from "ace-code/src/mode/golang_highlight_rules.js";
import graphql from "ace-code/src/mode/graphqlschema_highlight_rules.js";
import html from "ace-code/src/mode/html_highlight_rules.js";
import ini from "ace-code/src/mode/ini_highlight_rules.js";
import java from "ace-code/src/mode/java_highlight_rules.js";
import javascript from "ace-code/src/mode/javascript_highlight_rules.js";
import json from "ace-code/src/mode/json_highlight_rules.js";
import kotlin from "ace-code/src/mode/kotlin_highlight_rules.js";
import less from "ace-code/src/mode/less_highlight_rules.js";
import lua from "ace-code/src/mode/lua_highlight_rules.js";
import php from "ace-code/src/mode/php_highlight_rules.js";
import powershell from "ace-code/src/mode/powershell_highlight_rules.js";
import python from "ace-code/src/mode/python_highlight_rules.js";
import ruby from "ace-code/src/mode/ruby_highlight_rules.js";
import rust from "ace-code/src/mode/rust_highlight_rules.js";
import scss from "ace-code/src/mode/scss_highlight_rules.js";
import shell from "ace-code/src/mode/sh_highlight_rules.js";
import sql from "ace-code/src/mode/sql_highlight_rules.js";
import swift from "ace-code/src/mode/swift_highlight_rules.js";
import hcl from "ace-code/src/mode/terraform_highlight_rules.js";
import text from "ace-code/src/mode/text_highlight_rules.js";
import toml from "ace-code/src/mode/toml_highlight_rules.js";
import typescript from "ace-code/src/mode/typescript_highlight_rules.js";
import xml from "ace-code/src/mode/xml_highlight_rules.js";
import yaml from "ace-code/src/mode/yaml_highlight_rules.js";
import zig from "ace-code/src/mode/zig_highlight_rules.js";
import tokenizer from "ace-code/src/tokenizer.js";
import type { States, Token, TokenizerState } from "./rules.ts";

/** Runs a grammar over one line. */
export interface Tokenizer {
  getLineTokens(line: string, state: TokenizerState): { tokens: Token[]; state: TokenizerState };
  reportError: () => void;
}

/** What Ace's tokenizer makes of each state's rules. */
const TABLES = ["regExps", "matchMappings"] as const;

const AceTokenizer = tokenizer.Tokenizer as new (
  states: States,
) => Tokenizer & { states: States } & Record<(typeof TABLES)[number], Record<string, unknown>>;

/** Ace compiles every rule of every state at once, though most code enters few. This compiles a state when it is entered. */
export function lazyTokenizer(states: States): Tokenizer {
  const whole = new AceTokenizer({});
  whole.states = states;
  for (const name of Object.keys(states)) {
    for (const wanted of TABLES) {
      const get = (): unknown => {
        const part = new AceTokenizer({ [name]: states[name] });
        for (const table of TABLES) Object.defineProperty(whole[table], name, { value: part[table][name] });
        return part[wanted][name];
      };
      Object.defineProperty(whole[wanted], name, { get, configurable: true });
    }
  }
  return whole;
}

/** Each makes a fresh copy of its rules. */
export const GRAMMARS = {
  c: c.c_cppHighlightRules,
  csharp: csharp.CSharpHighlightRules,
  css: css.CssHighlightRules,
  dockerfile: dockerfile.DockerfileHighlightRules,
  glsl: glsl.glslHighlightRules,
  go: go.GolangHighlightRules,
  graphql: graphql.GraphQLSchemaHighlightRules,
  hcl: hcl.TerraformHighlightRules,
  html: html.HtmlHighlightRules,
  ini: ini.IniHighlightRules,
  java: java.JavaHighlightRules,
  javascript: javascript.JavaScriptHighlightRules,
  json: json.JsonHighlightRules,
  kotlin: kotlin.KotlinHighlightRules,
  less: less.LessHighlightRules,
  lua: lua.LuaHighlightRules,
  php: php.PhpHighlightRules,
  powershell: powershell.PowershellHighlightRules,
  python: python.PythonHighlightRules,
  ruby: ruby.RubyHighlightRules,
  rust: rust.RustHighlightRules,
  scss: scss.ScssHighlightRules,
  shell: shell.ShHighlightRules,
  sql: sql.SqlHighlightRules,
  swift: swift.SwiftHighlightRules,
  text: text.TextHighlightRules,
  toml: toml.TomlHighlightRules,
  typescript: typescript.TypeScriptHighlightRules,
  xml: xml.XmlHighlightRules,
  yaml: yaml.YamlHighlightRules,
  zig: zig.ZigHighlightRules,
} as Record<string, new (options?: { jsx: boolean }) => { getRules(): States }>;
