// Prints a page to a file in WebKitGTK, whose WebDriver can't. It is run by gjs, with one argument in JSON.

import GLib from "gi://GLib";
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { programArgs } from "system";

const { url, selector, viewport, paper, landscape, path } = JSON.parse(programArgs[0]);
Gtk.init(null);
const view = new WebKit.WebView();
const frame = new Gtk.Window({ child: view, default_width: viewport.width, default_height: viewport.height });

function printOnceDrawn() {
  view.evaluate_javascript(`document.querySelector(${JSON.stringify(selector)}) !== null`, -1, null, null, null, (_, result) => {
    if (!view.evaluate_javascript_finish(result).to_boolean()) return void GLib.timeout_add(0, 100, printOnceDrawn);
    const [settings, setup] = [new Gtk.PrintSettings(), new Gtk.PageSetup()];
    settings.set_printer("Print to File");
    settings.set("output-uri", `file://${path}`);
    // A page that is turned comes out blank, so paper on its side is a size of its own.
    const [width, height] = landscape ? [paper.height, paper.width] : [paper.width, paper.height];
    setup.set_paper_size_and_default_margins(Gtk.PaperSize.new_custom("paper", "paper", 10 * width, 10 * height, Gtk.Unit.MM));
    const job = new WebKit.PrintOperation({ web_view: view, print_settings: settings, page_setup: setup });
    job.connect("finished", () => Gtk.main_quit());
    job.print();
  });
}

view.connect("load-changed", (_, stage) => stage === WebKit.LoadEvent.FINISHED && printOnceDrawn());
view.load_uri(url);
frame.show_all();
Gtk.main();
