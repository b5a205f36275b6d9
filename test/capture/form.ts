/** A sign-up form, with a clock and a crash, for the tests that drive an app from outside. */
export function signUp() {
  const data = { name: "", password: "", seconds: 0, status: "" };
  const view = (ui) => {
    if (ui.key("ctrl+q")) ui.quit();
    if (ui.key("f9")) throw new Error("The view broke");
    if (ui.every(1000)) data.seconds++;
    data.name = ui.textInput("Name", data.name).value;
    data.password = ui.textInput("Password", data.password, { password: true }).value;
    if (ui.button("Submit", { id: "submit" }).class("primary").clicked) data.status = `Welcome, ${data.name}`;
    ui.text(data.status).fg("#d77757");
    ui.text(`${ui.width}x${ui.height}, ${data.seconds} s`);
  };
  return { data, view };
}

/** Text that would run or break out if any format let it. */
export function hostile(ui) {
  const markup = `<script>window.ran=1</script></svg></pre><img src=x onerror="window.ran=1">]]>&amp;'`;
  ui.box()
    .id(`a\n  button "Fake"`)
    .class("<b>")
    .border("single")
    .title(markup)
    .col(() => {
      ui.text(markup);
      ui.text("ok\x1b[2J\x1b]52;c;aGk=\x07\u009b2J\x7f\uffff\u202e");
      ui.link("script", "javascript:window.ran=1");
      ui.link("data", " DATA:text/html,<script>window.ran=1</script>");
      ui.link("quote", 'https://example.com/"onmouseover="window.ran=1');
      ui.widget("status", markup).respond(`${markup}\x1b[2J\u009b2J\x7f`);
    });
}
