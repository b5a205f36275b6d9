"""A window with one VTE terminal: vte.py COLUMNS ROWS SOCKET COMMAND... Whoever connects to SOCKET is sent its text."""
import socket
import sys

import gi

gi.require_versions({"Gtk": "3.0", "Gdk": "3.0", "Vte": "2.91"})
from gi.repository import Gdk, GLib, Gtk, Pango, Vte

columns, rows, path, *command = sys.argv[1:]

style = Gtk.CssProvider()
style.load_from_data(b"vte-terminal { padding: 0; }")
terminal = Vte.Terminal()
terminal.get_style_context().add_provider(style, Gtk.STYLE_PROVIDER_PRIORITY_USER)
terminal.set_font(Pango.FontDescription("DejaVu Sans Mono 11"))
terminal.set_size(int(columns), int(rows))
terminal.set_colors(Gdk.RGBA(1, 1, 1), Gdk.RGBA(0, 0, 0), None)
terminal.set_color_cursor(Gdk.RGBA(0, 1, 0))
terminal.set_cursor_blink_mode(Vte.CursorBlinkMode.OFF)
terminal.spawn_sync(Vte.PtyFlags.DEFAULT, None, command, None, GLib.SpawnFlags.SEARCH_PATH, None, None, None)

server = socket.create_server(path, family=socket.AF_UNIX)


def send_text(*_):
    with server.accept()[0] as client:
        client.sendall(terminal.get_text(None)[0].encode())
    return True


GLib.io_add_watch(server.fileno(), GLib.PRIORITY_DEFAULT, GLib.IO_IN, send_text)
window = Gtk.Window(title="terminal")
window.add(terminal)
window.show_all()
Gtk.main()
