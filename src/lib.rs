//! Chinese word-frequency analytics.
//!
//! A [`Counter`] holds a [`Lexicon`] and [`Settings`], and answers questions about [`Inputs`]:
//!
//! ```
//! use zhcount::{Counter, Inputs, Lexicon, Rows, Settings};
//!
//! let mut lexicon = Lexicon::new();
//! lexicon.add_alias("刘备", &["玄德"])?.add_stop_word("曰");
//! let counter = Counter::new(lexicon, Settings::default());
//! let ranking = counter.count(Inputs::texts(["玄德曰：刘备在此。"]), &Rows::top(20))?;
//! assert_eq!(ranking.get("刘备"), Some(2));
//! # Ok::<(), zhcount::Error>(())
//! ```
//!
//! The results' types are under [`analysis`], and [`render`] writes them. The library never prints or exits. Depend on
//! it with `default-features = false` to leave out the command.

pub mod analysis;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod engine;
mod error;
mod fold;
mod glossary;
mod input;
mod learn;
mod lexicon;
mod notice;
mod numeral;
pub mod render;
pub mod sections;
mod segment;
mod settings;
mod sheet;
mod tally;
mod tasks;
mod text;

pub use crate::analysis::rows::{Rows, Sort};
pub use crate::engine::Stats;
pub use crate::error::{Dialect, Error, Fault, Misuse, Result};
pub use crate::input::{Inputs, Source};
pub use crate::lexicon::{Category, Learned, Lexicon, ListFiles};
pub use crate::notice::{Notice, Remark};
pub use crate::segment::{Kind, Segmenter, TermId, Token, Vocabulary};
pub use crate::settings::{Script, Settings, Split, Wrap};
pub use crate::tasks::*;
pub use crate::text::{Locator, Passage, Place};
