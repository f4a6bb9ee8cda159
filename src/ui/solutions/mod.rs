//! Solutions: the list, and the ways to narrow and understand it.

mod about;
mod check;
mod families;
mod file;
mod filters;
mod finder;
mod list;
mod row;
mod tools;
mod window;

use yew::prelude::*;

use self::about::About;
use self::check::Verdict;
use self::families::Families;
use self::file::{FileField, use_file_drop};
use self::filters::Filters;
use self::finder::Finder;
use self::list::List;
use self::tools::Tools;
use super::widgets::{DrawerFrame, Waiting};
use crate::game::View;
use crate::present::solutions::{Contents, Load, Panel};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub panel: Panel,
}

#[component]
pub fn SolutionsPanel(Props { panel }: &Props) -> Html {
    use_file_drop();
    html! {
        <>
            // It stays under a drawer, to keep its place in the list.
            <section
                class={classes!("panel", "solutions", panel.drawer.is_some().then_some("covered"))}
            >
                <div class="finder">
                    if panel.list.is_some() {
                        <Finder />
                    }
                    <Tools tools={panel.tools.clone()} />
                </div>
                if let Some(list) = &panel.list {
                    <List list={list.clone()} />
                }
            </section>
            if let Some(contents) = panel.drawer.clone() {
                {drawer(contents)}
            }
        </>
    }
}

fn drawer(contents: Contents) -> Html {
    let (title, body) = match contents {
        Contents::Filter(filters) => ("Filter", html! { <Filters {filters} /> }),
        Contents::Families(load) => {
            ("Families", loaded(load, |families| html! { <Families {families} /> }))
        }
        Contents::About(load) => {
            ("About this problem", loaded(load, |about| html! { <About {about} /> }))
        }
        Contents::Check(load) => {
            let verdict = loaded(load, |verdict| html! { <Verdict {verdict} /> });
            ("Your solutions", html! { <>{verdict}<FileField /></> })
        }
    };
    // The key gives each drawer a frame of its own, scrolled to the top.
    html! { <DrawerFrame key={title} {title} view={View::Solutions}>{body}</DrawerFrame> }
}

fn loaded<T>(load: Load<T>, view: impl FnOnce(T) -> Html) -> Html {
    match load {
        Load::Working(percent) => html! { <Waiting {percent} /> },
        Load::Ready(ready) => view(ready),
        Load::Absent(reason) => html! { <p role="status">{reason}</p> },
        Load::Refused(reason) => html! { <p role="alert">{reason}</p> },
    }
}
