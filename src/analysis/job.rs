//! The messages between the page and the worker.

use serde::{Deserialize, Serialize};

use super::tables::{OnProgress, Tables};
use super::{About, Advise, Check, Choices, Count, Export, Group, HoleChances};
use super::{Locate, Paste, Pick, Request, Rows, Shortest};

/// Defines [`Job`], with a variant for each type of request.
macro_rules! jobs {
    ($($request:ident),*) => {
        /// Any request, on its way to the worker.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Job {
            $($request($request)),*
        }

        impl Job {
            /// Works out the answer. Only the sender of the request knows its type again.
            pub fn run(&self, tables: &mut Tables, progress: OnProgress) -> Reply {
                let encoded = match self {
                    $(Self::$request(request) => {
                        postcard::to_allocvec(&request.answer(tables, progress))
                    })*
                };
                encoded.map_or(Reply::Failed, Reply::Answer)
            }
        }

        $(impl From<$request> for Job {
            fn from(request: $request) -> Self {
                Self::$request(request)
            }
        })*
    };
}

jobs! {
    About, Advise, Check, Choices, Count, Export, Group, HoleChances,
    Locate, Paste, Pick, Rows, Shortest
}

impl Job {
    /// Whether it only reads a finished count, which takes less time than stopping it would.
    pub fn is_lookup(&self) -> bool {
        matches!(self, Self::Choices(_) | Self::Locate(_) | Self::Pick(_) | Self::Rows(_))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// In percent.
    Progress(u8),
    Answer(Vec<u8>),
    Failed,
}
