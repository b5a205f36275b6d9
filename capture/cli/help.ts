/** The text of `cellwire --help`. */
export const HELP = `Usage: cellwire COMMAND [OPTIONS]

  shot APP [-- ARGUMENTS]    Run an app with no terminal, on a virtual clock, and print its screen
  shot --exec -- COMMAND     The same for any program, in a real pty and on the real clock
    --format FORMAT          text (the default), html, svg, png, json, tree, dom, ansi or scrollback
    --ground dark|light      The terminal's own colours in html, svg and png (dark)
    --timeout MS             How long to wait for the app's tasks after each action, and for --wait (5000)
    --no-settle              Do not wait for tasks
   Actions, which may be repeated and are done in order:
    --keys "tab enter"       Press keys
    --type TEXT              Type text
    --click NAME             Click the element with this name
    --double-click NAME      Also --right-click and --hover
    --command NAME           Run a command by its name
    --wait TEXT              Wait until the text is shown or printed. --wait-gone waits until it has gone
    --input JSON             Send what the inspector's /input takes, such as a drag or the wheel
    --advance MS             Move the clock on

  serve APP [-- ARGUMENTS]   Run an app with no terminal, and serve the inspector for it
    --port PORT              8000; 0 picks a free one
    --host HOST              127.0.0.1. Off loopback a token is needed: CELLWIRE_TOKEN, or one is made

  mcp APP [-- ARGUMENTS]     Serve the same as MCP tools, on standard input and output

  explore APP [-- ARGUMENTS] Use an app at random, and print the fewest steps that break it. Its effects are real
    --steps N                How many steps to take (1000), or a JSON list of the steps to take
    --seed N                 The same seed gives the same steps (1)
    --timeout MS             How long to wait for the app's tasks after each step (5000)

  shot, serve, mcp and explore also take:
    --size 80x24             Columns and rows
    --depth DEPTH            none, 16, 256 or truecolor (the default); or 0 to 3
    --record FILE            Write an asciicast of the run (not explore or --exec)

  explain [FILE]             Say what each sequence of a terminal stream or an asciicast does
  doctor                     Say what is detected of this terminal and why, for a bug report
  web-debug --help           Debug an app in a browser's terminal

APP is an unmodified .js, .mjs or .ts file that calls run(). With no FILE, standard input is read.
Exit status: 0 done, 1 the app, an action or a file failed, 2 the arguments are wrong.
`;
