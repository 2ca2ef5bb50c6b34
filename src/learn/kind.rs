//! What a name can be the name of.

use serde::{Deserialize, Serialize};

use crate::segment::{Segmenter, dictionary};

/// What a name names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum NameKind {
    /// People, tagged nr
    #[default]
    Person,
    /// Countries, towns and named buildings, tagged ns
    Place,
    /// Sects, firms, parties, offices, schools and armies, tagged nt
    #[cfg_attr(feature = "cli", value(alias = "organisation"))]
    #[serde(alias = "organisation")]
    Organization,
}

impl NameKind {
    /// Its part of speech.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::Person => "nr",
            Self::Place => "ns",
            Self::Organization => "nt",
        }
    }

    /// The kind that a part of speech stands for, if any.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        [Self::Person, Self::Place, Self::Organization].into_iter().find(|kind| tag.starts_with(kind.tag()))
    }
}

/// Whether the dictionary has `text` as a place.
pub(super) fn is_known_place(text: &[char]) -> bool {
    let word = String::from_iter(text);
    dictionary::contains(&word) && Segmenter::entry_tag(&word) == NameKind::Place.tag()
}
