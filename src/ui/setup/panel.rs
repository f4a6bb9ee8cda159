use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::paste::PasteForm;
use crate::game::{Action, Edit, Setting};
use crate::notation::Notation;
use crate::present::Trouble;
use crate::solver::{Problem, Triangle};
use crate::ui::widgets::{ActionButton, Alert, Segmented};

const NOTATIONS: [(&str, Notation); 3] =
    [("From 1", Notation::FromOne), ("From 0", Notation::FromZero), ("Bell’s", Notation::Bell)];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub problem: Problem,
    pub notation: Notation,
    pub trouble: Option<Trouble>,
    pub typed: Rc<RefCell<String>>,
}

#[component]
pub fn SetupPanel(Props { problem, notation, trouble, typed }: &Props) -> Html {
    let triangles = (Triangle::MIN_SIDE..=Triangle::MAX_SIDE).filter_map(Triangle::new);
    let sides = triangles.map(|triangle| {
        let name = format!("Side {}", triangle.side());
        (name.into(), Edit::Side(triangle).into(), triangle == problem.start.triangle())
    });
    let notations = NOTATIONS.map(|(name, other)| {
        (name.into(), Action::Set(Setting::Notation(other)), other == *notation)
    });
    let classic =
        (*problem != Problem::CLASSIC).then_some(Action::Edit(Edit::Problem(Problem::CLASSIC)));
    html! {
        <section class="panel">
            <h2>{"Board"}</h2>
            <Segmented name="Board" choices={sides.collect::<Vec<_>>()} />
            <ActionButton label="Back to the classic game" action={classic} />
            <h2>{"Hole numbers"}</h2>
            <Segmented name="Hole numbers" choices={notations.to_vec()} />
            <PasteForm typed={typed.clone()} />
            <Alert trouble={trouble.clone()} />
        </section>
    }
}
