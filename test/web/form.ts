/** A view with its own state, for the browser and for TestBackend alike. */
export function createForm() {
  const form = { name: "", notes: "", saved: "nothing" };
  const view = (ui) => {
    ui.box()
      .border("rounded")
      .title(`Form ${ui.width}x${ui.height}`)
      .grow()
      .col(() => {
        form.name = ui.textInput("Name", form.name).value;
        form.notes = ui.textArea("Notes", form.notes, { submitOn: "enter" }).maxH(4).value;
        if (ui.button("Save").clicked) form.saved = form.name;
        ui.text(`Saved: ${form.saved}`).id("saved");
        ui.link("Home", "https://example.test/home");
        ui.link("Script", "javascript:alert(1)");
        ui.box()
          .id("log")
          .grow()
          .scroll({ horizontal: true })
          .col(() => {
            for (let line = 0; line < 40; line++) ui.text(`line ${line} ${"abcdefghij".repeat(12)}`);
          });
      });
    if (ui.key("escape")) form.saved = "escaped";
  };
  return { form, view };
}
