/** A view with something of each kind that a finger can use, for a mounted app and for the inspector alike. */
export function createDesk() {
  const desk = { name: "", volume: 0, share: 0.5, saves: 0, stops: 0, asksForCtrlC: false };
  const view = (ui) => {
    if (desk.asksForCtrlC && ui.key("ctrl+c")) desk.stops++;
    desk.name = ui.textInput("Name", desk.name).value;
    desk.volume = ui.slider("Volume", desk.volume).value;
    if (ui.button("Save").clicked) desk.saves++;
    ui.text("Words to copy").id("words");
    const lines = (id) => () =>
      ui
        .box()
        .id(id)
        .border("single")
        .grow()
        .scroll({ horizontal: id === "right" })
        .col(() => {
          for (let line = 0; line < 200; line++)
            ui.text(`${id} ${line}${id === "right" ? " abcdefghi".repeat(12) : ""}`);
        });
    desk.share = ui.split("Panes", desk.share, lines("left"), lines("right")).value;
  };
  return { desk, view };
}
