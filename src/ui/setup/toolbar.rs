use yew::prelude::*;

use crate::game::{Action, Edit, Place, Tool, View};
use crate::present::controls::SetupBar;
use crate::solver::Goal;
use crate::ui::widgets::{ActionButton, Segmented};

const TOOLS: [(&str, Tool); 3] =
    [("Empty hole", Tool::EmptyHole), ("Goal", Tool::Goal), ("Edit pegs", Tool::Pegs)];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bar: SetupBar,
}

#[component]
pub fn SetupToolbar(&Props { bar }: &Props) -> Html {
    let choices =
        TOOLS.map(|(name, tool)| (name.into(), Edit::Tool(tool).into(), tool == bar.tool));
    let anywhere = Action::Edit(Edit::Goal(Goal::Anywhere));
    let counts = Action::Edit(Edit::ShowCounts(!bar.shows_counts));
    html! {
        <>
            <Segmented name="What a tap sets" choices={choices.to_vec()} />
            <div class="toolbar">
                <ActionButton
                    icon="undo"
                    label="Undo"
                    action={bar.can_undo.then_some(Action::Undo)}
                />
                <ActionButton
                    icon="redo"
                    label="Redo"
                    action={bar.can_redo.then_some(Action::Redo)}
                />
                if bar.tool == Tool::Pegs {
                    <ActionButton icon="fill" label="Fill" action={Action::Edit(Edit::Fill)} />
                    <ActionButton icon="clear" label="Clear" action={Action::Edit(Edit::Clear)} />
                } else {
                    <ActionButton
                        icon="flag"
                        label="Finish anywhere"
                        action={anywhere}
                        pressed={bar.finishes_anywhere}
                    />
                    <ActionButton
                        icon="counts"
                        label="Show counts"
                        action={counts}
                        pressed={bar.shows_counts}
                    />
                }
                <ActionButton
                    icon="done"
                    label="Done"
                    action={Action::Go(Place::View(View::Play))}
                    primary=true
                />
            </div>
        </>
    }
}
